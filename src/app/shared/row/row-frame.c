#include "row-frame.h"

#include "widgets.h"

enum {
    USUAL_WIDTH = 560
};

struct _NmRowFrame {
    GtkWidget parent;
    NmRowView *row;
    int lanes;
};

enum {
    PROP_LANES = 1,
    PROP_CELL_ACTION,
};

G_DEFINE_FINAL_TYPE(NmRowFrame, nm_row_frame, GTK_TYPE_WIDGET)

void nm_row_frame_show(NmRowFrame *self, const View *view)
{
    g_return_if_fail(NM_IS_ROW_FRAME(self) && view);
    nm_row_view_show(self->row, view);
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *frame)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *frame, GtkOrientation orientation, int width, int *least,
                    int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    const int lanes = NM_ROW_FRAME(frame)->lanes;
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        return;
    *least = nm_row_view_height(MAX(width, 0), lanes);
    *natural = nm_row_view_height(width < 0 ? USUAL_WIDTH : width, lanes);
}

static void allocate(GtkWidget *frame, int width, int height, G_GNUC_UNUSED int baseline)
{
    nm_allocate(gtk_widget_get_first_child(frame), 0, 0, width, height);
}

static GtkActionable *cell_at(NmRowFrame *self, int cell)
{
    return GTK_ACTIONABLE(nm_row_view_cell(self->row, cell));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    NmRowFrame *self = NM_ROW_FRAME(object);
    switch (id) {
    case PROP_LANES:
        g_value_set_int(value, self->lanes);
        break;
    case PROP_CELL_ACTION:
        g_value_set_string(value, gtk_actionable_get_action_name(cell_at(self, 0)));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    NmRowFrame *self = NM_ROW_FRAME(object);
    switch (id) {
    case PROP_LANES:
        self->lanes = g_value_get_int(value);
        gtk_widget_queue_resize(GTK_WIDGET(self));
        break;
    case PROP_CELL_ACTION:
        for (int cell = 0; cell < ROW_CELLS; cell++)
            gtk_actionable_set_action_name(cell_at(self, cell), g_value_get_string(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void nm_row_frame_class_init(NmRowFrameClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_LANES,
                                    nm_int_property("lanes", 0, 0));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_CELL_ACTION,
                                    nm_string_property("cell-action"));
    G_OBJECT_CLASS(class)->dispose = nm_dispose_container;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nm_row_frame_init(NmRowFrame *self)
{
    self->row = g_object_new(NM_TYPE_ROW_VIEW, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->row), GTK_WIDGET(self));
}
