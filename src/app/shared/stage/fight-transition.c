#include "fight-transition.h"

#include "grid.h"

enum {
    SQUARES_ACROSS = 13, /* the longer side */
    PAUSE_MS = 180,      /* for the last step to be seen */
    SPIRAL_MS = 560,
    BLINK_MS = 360, /* from one flash to the next: under three a second */
    BLINKS = 2,
    WHOLE_MS = PAUSE_MS + SPIRAL_MS + BLINKS * BLINK_MS - BLINK_MS / 4,
};

G_STATIC_ASSERT(3 * BLINK_MS >= 1000);

struct _NmFightTransition {
    GtkWidget parent;
    AdwAnimation *time; /* in milliseconds */
};

G_DEFINE_FINAL_TYPE(NmFightTransition, nm_fight_transition, GTK_TYPE_WIDGET)

void nm_fight_transition_play(NmFightTransition *self)
{
    g_return_if_fail(NM_IS_FIGHT_TRANSITION(self));
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    adw_animation_play(self->time);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const int ms = (int)adw_animation_get_value(NM_FIGHT_TRANSITION(widget)->time) - PAUSE_MS;
    const gboolean flashes = ms > SPIRAL_MS && (ms - SPIRAL_MS) % BLINK_MS < BLINK_MS / 2;
    GdkRGBA colour;
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget),
                                   flashes ? "transition_flash" : "night", &colour);

    const int side = MAX(width, height) / SQUARES_ACROSS + 1;
    g_autoptr(GArray) order = spiral_order(width / side + 1, height / side + 1);
    const int shown = (int)order->len * CLAMP(ms, 0, SPIRAL_MS) / SPIRAL_MS;
    for (int i = 0; i < shown; i++) {
        const Spot spot = g_array_index(order, Spot, i);
        gtk_snapshot_append_color(
            snapshot, &colour,
            &GRAPHENE_RECT_INIT(spot.x * side, spot.y * side, side + 1, side + 1));
    }
}

static void redraw(G_GNUC_UNUSED double ms, gpointer self)
{
    gtk_widget_queue_draw(self);
}

static void finish(NmFightTransition *self)
{
    g_signal_emit_by_name(self, "finished");
}

static void dispose(GObject *object)
{
    g_clear_object(&NM_FIGHT_TRANSITION(object)->time);
    G_OBJECT_CLASS(nm_fight_transition_parent_class)->dispose(object);
}

static void nm_fight_transition_class_init(NmFightTransitionClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
    g_signal_new("finished", NM_TYPE_FIGHT_TRANSITION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void nm_fight_transition_init(NmFightTransition *self)
{
    self->time = adw_timed_animation_new(GTK_WIDGET(self), 0, WHOLE_MS, WHOLE_MS,
                                         adw_callback_animation_target_new(redraw, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->time), ADW_LINEAR);
    g_signal_connect_swapped(self->time, "done", G_CALLBACK(finish), self);

    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "released", G_CALLBACK(adw_animation_skip), self->time);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
