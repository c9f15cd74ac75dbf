#include "board-frame.h"

#include "widgets.h"

#define LANES "lanes"

enum {
    USUAL_WIDTH = 560
};

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *frame)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *frame, GtkOrientation orientation, int width, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    const int lanes = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(frame), LANES));
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        return;
    *least = nm_board_height(MAX(width, 0), lanes);
    *natural = nm_board_height(width < 0 ? USUAL_WIDTH : width, lanes);
}

static void allocate(GtkWidget *frame, int width, int height, G_GNUC_UNUSED int baseline)
{
    nm_allocate(gtk_widget_get_first_child(frame), 0, 0, width, height);
}

NmBoard *board_frame_fill(GtkWidget *frame, const char *cell_action)
{
    NmBoard *board = g_object_new(NM_TYPE_BOARD, NULL);
    for (int cell = 0; cell < ROW_CELLS; cell++)
        gtk_actionable_set_action_name(GTK_ACTIONABLE(nm_board_cell(board, cell)), cell_action);
    adw_bin_set_child(ADW_BIN(frame), GTK_WIDGET(board));
    gtk_widget_set_layout_manager(frame,
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
    return board;
}

void board_frame_set_lanes(GtkWidget *frame, int lanes)
{
    g_object_set_data(G_OBJECT(frame), LANES, GINT_TO_POINTER(lanes));
    gtk_widget_queue_resize(frame);
}
