#include "map-private.h"

#include "input.h"

#include <math.h>

enum {
    DRAG_PIXELS = 10, /* a press that moves less is a click */
};

static void point_at(NmMap *self, Spot spot)
{
    if (spots_equal(map_holds(self, spot) ? spot : NO_SPOT, self->cursor))
        return;
    nm_map_set_cursor(self, spot);
    g_signal_emit_by_name(self, "pointed");
}

static void choose(NmMap *self)
{
    if (map_holds(self, self->cursor))
        g_signal_emit_by_name(self, "chosen");
}

static Spot spot_under(NmMap *self, double x, double y)
{
    const graphene_point_t origin = map_origin(self);
    const int size = map_tile_size(self);
    return (Spot){(int)floor((x - origin.x) / size), (int)floor((y - origin.y) / size)};
}

static void hover(NmMap *self, double x, double y)
{
    /* GTK also reports a pointer that rests while the picture changes under it. */
    const graphene_point_t pointer = GRAPHENE_POINT_INIT(x, y);
    if (self->dragging || graphene_point_near(&pointer, &self->pointer, 1))
        return;
    self->pointer = pointer;
    point_at(self, spot_under(self, x, y));
}

/* A pointer that the map has come up under has not moved. */
static void enter(NmMap *self, double x, double y)
{
    self->pointer = GRAPHENE_POINT_INIT(x, y);
}

static gboolean scroll(NmMap *self, double across, double down)
{
    const graphene_point_t middle = map_middle(self);
    self->camera = self->aim = GRAPHENE_POINT_INIT(middle.x + across, middle.y + down);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

static void ask_at(NmMap *self, double x, double y)
{
    point_at(self, spot_under(self, x, y));
    g_signal_emit_by_name(self, "asked");
}

static void right_click(NmMap *self, G_GNUC_UNUSED int presses, double x, double y)
{
    ask_at(self, x, y);
}

/* Where there is nothing to ask about, it is only a slow click. */
static void hold(NmMap *self, double x, double y)
{
    if (!g_signal_has_handler_pending(self, g_signal_lookup("asked", NM_TYPE_MAP), 0, FALSE))
        return;
    self->dragging = TRUE; /* so that its end is no click */
    gtk_gesture_set_state(self->press, GTK_EVENT_SEQUENCE_DENIED);
    ask_at(self, x, y);
}

static void begin_drag(NmMap *self)
{
    self->dragged_from = map_middle(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void drag(NmMap *self, double across, double down)
{
    const int size = map_tile_size(self);
    self->dragging |= hypot(across, down) > DRAG_PIXELS;
    if (!self->dragging)
        return;
    self->camera = self->aim = GRAPHENE_POINT_INIT(self->dragged_from.x - across / size,
                                                   self->dragged_from.y - down / size);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void end_drag(NmMap *self, double across, double down, GtkGestureDrag *gesture)
{
    double x = 0;
    double y = 0;
    const gboolean was_click = !self->dragging && gtk_gesture_drag_get_start_point(gesture, &x, &y);
    self->dragging = FALSE;
    if (was_click) {
        point_at(self, spot_under(self, x + across, y + down));
        choose(self);
    }
}

static void steer(NmMap *self, Direction direction)
{
    const graphene_point_t middle = map_middle(self);
    const Spot to = map_holds(self, self->cursor) ? spot_beside(self->cursor, direction)
                                                  : (Spot){(int)middle.x, (int)middle.y};
    if (!map_holds(self, to))
        return;
    nm_map_centre(self, to, TRUE);
    point_at(self, to);
}

static gboolean press_key(NmMap *self, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                          G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const NmKey key = nm_key_of(controller);
    if (key.steers)
        steer(self, key.direction);
    else if (key.kind == NM_KEY_ENTER || key.kind == NM_KEY_SPACE)
        choose(self);
    else if (key.kind == NM_KEY_MENU)
        g_signal_emit_by_name(self, "asked");
    else
        return FALSE;
    return TRUE;
}

void map_attach_input(NmMap *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(hover), self);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(enter), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);

    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), wheel);

    GtkGesture *press = gtk_gesture_drag_new();
    g_signal_connect_swapped(press, "drag-begin", G_CALLBACK(begin_drag), self);
    g_signal_connect_swapped(press, "drag-update", G_CALLBACK(drag), self);
    g_signal_connect_swapped(press, "drag-end", G_CALLBACK(end_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(press));
    self->press = press;

    GtkGesture *second = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(second), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(second, "released", G_CALLBACK(right_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(second));

    GtkGesture *long_press = gtk_gesture_long_press_new();
    g_signal_connect_swapped(long_press, "pressed", G_CALLBACK(hold), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(long_press));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
