#include "long-list.h"

#include "blank-model.h"
#include "widgets.h"

enum {
    NATURAL_HEIGHT = 290 /* at most */
};

struct _NmLongList {
    AdwBin parent;
    GtkListView *view;
    GtkSingleSelection *marking;
    const RowMaker *maker;
    gconstpointer data;
};

G_DEFINE_FINAL_TYPE(NmLongList, nm_long_list, ADW_TYPE_BIN)

static guint chosen_signal;
static guint activated_signal;

/* A list view keeps 200 rows ready, and measures them all; but it gives room only to those in view.
 * So a row takes its height from the styles, and is filled when it is first given room. */
#define NM_TYPE_LAZY_ROW (nm_lazy_row_get_type())
G_DECLARE_FINAL_TYPE(NmLazyRow, nm_lazy_row, NM, LAZY_ROW, GtkWidget)

struct _NmLazyRow {
    GtkWidget parent;
    NmLongList *list;
    guint position;
};

G_DEFINE_FINAL_TYPE(NmLazyRow, nm_lazy_row, GTK_TYPE_WIDGET)

static void allocate_row(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    const NmLazyRow *row = NM_LAZY_ROW(widget);
    if (!gtk_widget_get_first_child(widget))
        gtk_widget_set_parent(row->list->maker->build(row->position, row->list->data), widget);
    nm_allocate(gtk_widget_get_first_child(widget), 0, 0, width, height);
}

static void nm_lazy_row_class_init(NmLazyRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = nm_dispose_container;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate_row;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "line");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nm_lazy_row_init(NmLazyRow *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

static void set_up_row(NmLongList *self, GtkListItem *item)
{
    NmLazyRow *row = g_object_new(NM_TYPE_LAZY_ROW, NULL);
    row->list = self;
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void bind_row(NmLongList *self, GtkListItem *item)
{
    /* GTK 4.8 binds a row again when it is only marked or unmarked. */
    GtkWidget *row = gtk_list_item_get_child(item);
    GObject *shown = gtk_list_item_get_item(item);
    if (g_object_get_data(G_OBJECT(row), "shown") == shown)
        return;
    g_object_set_data_full(G_OBJECT(row), "shown", g_object_ref(shown), g_object_unref);

    const guint position = gtk_list_item_get_position(item);
    g_autoptr(GString) spoken = self->maker->describe(position, self->data);
    NM_LAZY_ROW(row)->position = position;
    nm_remove_children(row);
    gtk_widget_queue_allocate(row);
    nm_set_name(gtk_widget_get_parent(row), "%s", spoken->str);
}

void nm_long_list_fill(NmLongList *self, guint count, guint marked, const RowMaker *maker,
                       gconstpointer data)
{
    const gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    self->maker = maker;
    self->data = data;
    /* With a row marked, GTK would look for it among all the new ones. */
    gtk_single_selection_set_selected(self->marking, GTK_INVALID_LIST_POSITION);
    nm_blank_model_reset(NM_BLANK_MODEL(gtk_single_selection_get_model(self->marking)), count);
    gtk_single_selection_set_selected(self->marking, marked);
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

guint nm_long_list_marked(NmLongList *self)
{
    return gtk_single_selection_get_selected(self->marking);
}

void nm_long_list_scroll_to(NmLongList *self, guint position)
{
    gtk_widget_activate_action(GTK_WIDGET(self->view), "list.scroll-to-item", "u", position);
}

void nm_long_list_set_eager(NmLongList *self, gboolean eager)
{
    gtk_list_view_set_single_click_activate(self->view, eager);
}

static gboolean grab_focus(GtkWidget *widget)
{
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(NM_LONG_LIST(widget)->view)); row;
         row = gtk_widget_get_next_sibling(row))
        if (gtk_widget_get_state_flags(row) & GTK_STATE_FLAG_SELECTED)
            return gtk_widget_grab_focus(row);
    return FALSE;
}

/* The list is one stop for Tab, which would otherwise visit every row. */
static gboolean move_focus(GtkWidget *widget, G_GNUC_UNUSED GtkDirectionType direction)
{
    return !gtk_widget_get_focus_child(widget) && grab_focus(widget);
}

static void relay_choice(NmLongList *self)
{
    g_signal_emit(self, chosen_signal, 0);
}

static void relay_activation(NmLongList *self, guint position)
{
    g_signal_emit(self, activated_signal, 0, position);
}

static void nm_long_list_class_init(NmLongListClass *class)
{
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(class)->focus = move_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "longlist");
    chosen_signal = g_signal_new("chosen", NM_TYPE_LONG_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
    activated_signal = g_signal_new("activated", NM_TYPE_LONG_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void nm_long_list_init(NmLongList *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    self->marking = gtk_single_selection_new(g_object_new(NM_TYPE_BLANK_MODEL, NULL));
    g_object_set(self->marking, "autoselect", FALSE, NULL);
    self->view = GTK_LIST_VIEW(gtk_list_view_new(GTK_SELECTION_MODEL(self->marking), factory));
    g_signal_connect_swapped(self->marking, "selection-changed", G_CALLBACK(relay_choice), self);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(relay_activation), self);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER,
                                                  "propagate-natural-height", TRUE,
                                                  "max-content-height", NATURAL_HEIGHT, NULL));
}
