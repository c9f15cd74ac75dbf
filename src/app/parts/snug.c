#include "snug.h"

#include "widgets.h"

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *frame)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *frame, GtkOrientation orientation, int for_size, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    GtkWidget *scroller = gtk_widget_get_first_child(frame);
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    gtk_widget_measure(scroller, orientation, -1, least, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
        *natural = MAX(*least,
                       nm_natural_height(gtk_viewport_get_child(GTK_VIEWPORT(viewport)), for_size));
}

static void allocate(GtkWidget *frame, int width, int height, G_GNUC_UNUSED int baseline)
{
    nm_allocate(gtk_widget_get_first_child(frame), 0, 0, width, height);
}

void nm_make_snug(GtkScrolledWindow *scroller)
{
    g_autoptr(GtkWidget) held = g_object_ref(GTK_WIDGET(scroller));
    GtkBox *box = GTK_BOX(gtk_widget_get_parent(held));
    GtkWidget *frame = adw_bin_new();
    gtk_widget_set_layout_manager(frame,
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
    gtk_box_insert_child_after(box, frame, held);
    gtk_box_remove(box, held);
    adw_bin_set_child(ADW_BIN(frame), held);
}
