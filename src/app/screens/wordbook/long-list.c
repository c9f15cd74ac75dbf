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
    guint filling; /* counts the calls of nm_long_list_fill() */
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
    guint filling; /* that it shows a row of */
    guint position;
};

G_DEFINE_FINAL_TYPE(NmLazyRow, nm_lazy_row, GTK_TYPE_WIDGET)

static void allocate_row(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    const NmLazyRow *row = NM_LAZY_ROW(widget);
    if (row->filling != row->list->filling)
        return;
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

static void relay_choice(NmLongList *self)
{
    g_signal_emit(self, chosen_signal, 0);
}

static void set_up_row(NmLongList *self, GtkListItem *item)
{
    NmLazyRow *row = g_object_new(NM_TYPE_LAZY_ROW, NULL);
    row->list = self;
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void show_row(NmLazyRow *row, guint position)
{
    const NmLongList *list = row->list;
    if (row->filling == list->filling && row->position == position)
        return;
    row->filling = list->filling;
    row->position = position;
    g_autoptr(GString) spoken = list->maker->describe(position, list->data);
    nm_set_name(gtk_widget_get_parent(GTK_WIDGET(row)), "%s", spoken->str);
    nm_remove_children(row);
    gtk_widget_queue_allocate(GTK_WIDGET(row));
}

static void bind_row(G_GNUC_UNUSED GtkListItemFactory *factory, GtkListItem *item)
{
    show_row(NM_LAZY_ROW(gtk_list_item_get_child(item)), gtk_list_item_get_position(item));
}

/* The rows that stay are given new contents, which costs far less than making them again. */
void nm_long_list_fill(NmLongList *self, guint count, guint marked, const RowMaker *maker,
                       gconstpointer data)
{
    const gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
    self->maker = maker;
    self->data = data;
    self->filling++;
    g_signal_handlers_block_by_func(self->marking, relay_choice, self);
    nm_blank_model_resize(NM_BLANK_MODEL(gtk_single_selection_get_model(self->marking)), count);
    gtk_single_selection_set_selected(self->marking, marked);
    g_signal_handlers_unblock_by_func(self->marking, relay_choice, self);

    for (GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->view)); item;
         item = gtk_widget_get_next_sibling(item)) {
        NmLazyRow *row = NM_LAZY_ROW(gtk_widget_get_first_child(item));
        if (row && row->position < count)
            show_row(row, row->position);
    }
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    relay_choice(self);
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
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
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
