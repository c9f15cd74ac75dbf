#include "flow-grid.h"

#include "breakpoint.h"
#include "widgets.h"

struct _NmFlowGrid {
    GtkGrid parent;
    int columns;
};

enum {
    PROP_COLUMNS = 1
};

G_DEFINE_FINAL_TYPE(NmFlowGrid, nm_flow_grid, GTK_TYPE_GRID)

NmFlowGrid *nm_flow_grid_new(int columns)
{
    g_return_val_if_fail(columns > 0, NULL);
    return g_object_new(NM_TYPE_FLOW_GRID, "columns", columns, NULL);
}

NmFlowGrid *nm_flow_grid_new_even(int columns, int narrow_columns)
{
    g_return_val_if_fail(narrow_columns > 0 && narrow_columns <= columns, NULL);
    NmFlowGrid *self = nm_flow_grid_new(columns);
    gtk_grid_set_column_homogeneous(GTK_GRID(self), TRUE);
    nm_set_when_narrow(self, "columns", narrow_columns);
    return self;
}

void nm_flow_grid_append(NmFlowGrid *self, GtkWidget *child)
{
    g_return_if_fail(NM_IS_FLOW_GRID(self) && GTK_IS_WIDGET(child));
    GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(self));
    int column = -1;
    int row = 0;
    if (last)
        gtk_grid_query_child(GTK_GRID(self), last, &column, &row, NULL, NULL);
    const int place = row * self->columns + column + 1;
    gtk_grid_attach(GTK_GRID(self), child, place % self->columns, place / self->columns, 1, 1);
}

static void set_columns(NmFlowGrid *self, int columns)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(GTK_WIDGET(self));
    int place = 0;
    self->columns = columns;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
         child = gtk_widget_get_next_sibling(child), place++)
        g_object_set(gtk_layout_manager_get_layout_child(layout, child), "column", place % columns,
                     "row", place / columns, NULL);
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_int(value, NM_FLOW_GRID(object)->columns);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    set_columns(NM_FLOW_GRID(object), g_value_get_int(value));
}

static void nm_flow_grid_class_init(NmFlowGridClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_COLUMNS,
                                    nm_int_property("columns", 1, 1));
}

static void nm_flow_grid_init(NmFlowGrid *self)
{
    self->columns = 1;
}
