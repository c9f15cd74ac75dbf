#include "climb-pad.h"

#include "widgets.h"

#include <glib/gi18n.h>

enum {
    NO_BUTTON = -1
};

/* A mouse holds only one at a time, so the two leaps also reach for any ladder on their way. */
static const struct {
    const char *sign;
    const char *name;
    ClimbKeys keys;
    int cluster, column, row, columns, rows;
} layout[] = {
    {"←", N_("Walk left"), KEY_LEFT, 0, 0, 0, 1, 2},
    {"↑", N_("Climb up"), KEY_UP, 0, 1, 0, 1, 1},
    {"↓", N_("Climb down"), KEY_DOWN, 0, 1, 1, 1, 1},
    {"→", N_("Walk right"), KEY_RIGHT, 0, 2, 0, 1, 2},
    {"↖", N_("Leap left"), KEY_LEFT | KEY_JUMP | KEY_UP, 1, 0, 0, 1, 1},
    {"↗", N_("Leap right"), KEY_RIGHT | KEY_JUMP | KEY_UP, 1, 1, 0, 1, 1},
    {NULL, N_("Jump"), KEY_JUMP, 1, 0, 1, 2, 1},
};

enum {
    N_BUTTONS = G_N_ELEMENTS(layout)
};

struct _NmClimbPad {
    GtkBox parent;
    GtkWidget *buttons[N_BUTTONS];
    int touched[N_BUTTONS]; /* the button that the finger which came down on each is now on */
};

G_DEFINE_FINAL_TYPE(NmClimbPad, nm_climb_pad, GTK_TYPE_BOX)

static gboolean is_held(const NmClimbPad *self, int button)
{
    for (int i = 0; i < N_BUTTONS; i++)
        if (self->touched[i] == button)
            return TRUE;
    return FALSE;
}

ClimbKeys nm_climb_pad_keys(NmClimbPad *self)
{
    ClimbKeys keys = 0;
    for (int i = 0; i < N_BUTTONS; i++)
        keys |= is_held(self, i) ? layout[i].keys : 0;
    return keys;
}

static int home_of(const NmClimbPad *self, GtkGesture *finger)
{
    int home = 0;
    while (self->buttons[home] != gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(finger)))
        home++;
    return home;
}

static void touch(NmClimbPad *self, int home, int button)
{
    if (self->touched[home] == button)
        return;
    self->touched[home] = button;
    for (int i = 0; i < N_BUTTONS; i++)
        nm_set_class(self->buttons[i], "held", is_held(self, i));
    g_signal_emit_by_name(self, "changed");
}

/* Between the buttons, a finger keeps the one that it had. */
static void move_finger(GtkGesture *finger, GdkEventSequence *sequence, NmClimbPad *self)
{
    const int home = home_of(self, finger);
    double x = 0;
    double y = 0;
    gtk_gesture_get_point(finger, sequence, &x, &y);
    for (int i = 0; i < N_BUTTONS; i++) {
        graphene_rect_t bounds;
        if (gtk_widget_compute_bounds(self->buttons[i], self->buttons[home], &bounds) &&
            graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT(x, y)))
            touch(self, home, i);
    }
}

static void put_finger(GtkGesture *finger, G_GNUC_UNUSED GdkEventSequence *sequence,
                       NmClimbPad *self)
{
    gtk_gesture_set_state(finger, GTK_EVENT_SEQUENCE_CLAIMED);
    touch(self, home_of(self, finger), home_of(self, finger));
}

static void lift_finger(GtkGesture *finger, G_GNUC_UNUSED GdkEventSequence *sequence,
                        NmClimbPad *self)
{
    touch(self, home_of(self, finger), NO_BUTTON);
}

/* Each has a gesture of its own, which is what lets several be held at once. */
static GtkWidget *button_new(NmClimbPad *self, int index)
{
    const char *name = _(layout[index].name);
    GtkWidget *button = gtk_button_new_with_label(layout[index].sign ? layout[index].sign : name);
    gtk_widget_set_focusable(button, FALSE);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    nm_set_name(button, "%s", name);
    nm_set_class(button, "sign-key", layout[index].sign != NULL);

    GtkEventController *finger = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(finger, GTK_PHASE_CAPTURE);
    g_signal_connect(finger, "begin", G_CALLBACK(put_finger), self);
    g_signal_connect(finger, "update", G_CALLBACK(move_finger), self);
    g_signal_connect(finger, "end", G_CALLBACK(lift_finger), self);
    gtk_widget_add_controller(button, finger);
    return button;
}

static void nm_climb_pad_class_init(NmClimbPadClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pad");
    g_signal_new("changed", NM_TYPE_CLIMB_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void nm_climb_pad_init(NmClimbPad *self)
{
    GtkWidget *clusters[] = {nm_stretched(gtk_grid_new()), gtk_grid_new()};
    gtk_widget_set_halign(clusters[0], GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(self), clusters[0]);
    gtk_box_append(GTK_BOX(self), clusters[1]);
    for (int i = 0; i < N_BUTTONS; i++) {
        self->touched[i] = NO_BUTTON;
        self->buttons[i] = button_new(self, i);
        gtk_grid_attach(GTK_GRID(clusters[layout[i].cluster]), self->buttons[i], layout[i].column,
                        layout[i].row, layout[i].columns, layout[i].rows);
    }
}
