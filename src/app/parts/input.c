#include "input.h"

#define COMMAND_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

static NmKeyKind kind_of(guint keyval)
{
    switch (keyval) {
    case GDK_KEY_Return:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_KP_Enter:
        return NM_KEY_ENTER;
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
        return NM_KEY_SPACE;
    case GDK_KEY_Escape:
        return NM_KEY_ESCAPE;
    case GDK_KEY_BackSpace:
        return NM_KEY_BACKSPACE;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
        return NM_KEY_DELETE;
    case GDK_KEY_Menu:
        return NM_KEY_MENU;
    default:
        return NM_KEY_OTHER;
    }
}

static NmKey key_of_keyval(guint keyval)
{
    static const struct {
        guint arrow, on_keypad, letter;
    } steering[N_DIRECTIONS] = {
        [DIRECTION_DOWN] = {GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_s},
        [DIRECTION_LEFT] = {GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_a},
        [DIRECTION_UP] = {GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_w},
        [DIRECTION_RIGHT] = {GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_d},
    };
    const guint lower = gdk_keyval_to_lower(keyval);
    NmKey key = {kind_of(keyval), gdk_keyval_to_unicode(lower)};
    if (key.character >= '1' && key.character <= '9')
        key.digit = (int)key.character - '0';
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
        const gboolean is_arrow =
            keyval == steering[direction].arrow || keyval == steering[direction].on_keypad;
        if (is_arrow)
            key.kind = NM_KEY_ARROW;
        if (is_arrow || lower == steering[direction].letter) {
            key.steers = TRUE;
            key.direction = direction;
        }
    }
    return key;
}

/* On French and Czech keyboards the digits take Shift. */
static int shifted_digit(GdkEvent *event)
{
    guint keyval = 0;
    gdk_display_translate_key(gdk_event_get_display(event), gdk_key_event_get_keycode(event),
                              GDK_SHIFT_MASK, (int)gdk_key_event_get_layout(event), &keyval, NULL,
                              NULL, NULL);
    return keyval >= GDK_KEY_1 && keyval <= GDK_KEY_9 ? (int)(keyval - GDK_KEY_0) : 0;
}

static NmKey key_of_event(GdkEvent *event)
{
    const guint keyval = gdk_key_event_get_keyval(event);
    const GdkModifierType modifiers = gdk_event_get_modifier_state(event);
    if (gdk_key_event_is_modifier(event))
        return (NmKey){NM_KEY_MODIFIER};
    /* A key that is let go must be known for what it was, whatever has been pressed since. */
    if (modifiers & COMMAND_MASK && gdk_event_get_event_type(event) == GDK_KEY_PRESS)
        return (NmKey){NM_KEY_SHORTCUT};
    if (keyval == GDK_KEY_F10 && modifiers & GDK_SHIFT_MASK)
        return (NmKey){NM_KEY_MENU};
    NmKey key = key_of_keyval(keyval);
    if (!key.digit && gdk_key_event_get_level(event) == 0)
        key.digit = shifted_digit(event);
    return key;
}

NmKey nm_key_of(GtkEventController *controller)
{
    return key_of_event(gtk_event_controller_get_current_event(controller));
}

NmKey nm_key_of_character(gunichar character)
{
    return key_of_keyval(gdk_unicode_to_keyval(character));
}

struct _NmInput {
    GObject parent;
    GtkWidget *window;
    gboolean by_touch;

    guint held_code; /* of the key pressed last, which is the one that repeats; 0 once let go */
    guint32 held_since;
    guint32 key_time; /* of the latest key event */
    gboolean is_repeat;
    gboolean held_is_stale;

    guint32 click_time;
    graphene_point_t click_point;
    gboolean click_was_on_button; /* or an earlier one of the same quick series was */
};

enum {
    PROP_BY_TOUCH = 1
};

G_DEFINE_FINAL_TYPE(NmInput, nm_input, G_TYPE_OBJECT)

static gboolean may_repeat(const NmInput *self, GdkEvent *event)
{
    static const guint moving[] = {GDK_KEY_Tab,       GDK_KEY_ISO_Left_Tab, GDK_KEY_Page_Up,
                                   GDK_KEY_Page_Down, GDK_KEY_KP_Page_Up,   GDK_KEY_KP_Page_Down};
    const guint keyval = gdk_key_event_get_keyval(event);
    const NmKey key = key_of_keyval(keyval);
    for (gsize i = 0; i < G_N_ELEMENTS(moving); i++)
        if (keyval == moving[i])
            return TRUE;
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(self->window));
    const gboolean is_command = gdk_event_get_modifier_state(event) & COMMAND_MASK;
    if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus))
        return key.kind != NM_KEY_ENTER && key.kind != NM_KEY_ESCAPE &&
               (!is_command || key.kind != NM_KEY_OTHER);
    return !is_command && (key.steers || key.kind == NM_KEY_BACKSPACE);
}

static gboolean guard_key(NmInput *self, GdkEvent *event)
{
    const guint code = gdk_key_event_get_keycode(event);
    const guint32 time = gdk_event_get_time(event);
    const gboolean is_press = gdk_event_get_event_type(event) == GDK_KEY_PRESS;
    /* An input method hands back, late and with their own time, the keys that it has no use for. */
    if (gdk_key_event_is_modifier(event) ||
        (self->key_time && (gint32)(time - self->key_time) < 0) ||
        (is_press && code == self->held_code && time == self->held_since))
        return GDK_EVENT_PROPAGATE;

    self->key_time = time;
    self->is_repeat = is_press && code == self->held_code;
    if (self->is_repeat)
        return self->held_is_stale || !may_repeat(self, event);
    if (is_press || code == self->held_code) {
        self->held_code = is_press ? code : 0;
        self->held_since = time;
        self->held_is_stale = FALSE;
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean is_on_single_click_button(GdkEvent *event, const graphene_point_t *point)
{
    GtkNative *native = gtk_native_get_for_surface(gdk_event_get_surface(event));
    double left = 0;
    double top = 0;
    gtk_native_get_surface_transform(native, &left, &top);
    gboolean on_button = FALSE;
    for (GtkWidget *widget =
             gtk_widget_pick(GTK_WIDGET(native), point->x - left, point->y - top, GTK_PICK_DEFAULT);
         widget; widget = gtk_widget_get_parent(widget)) {
        if (gtk_widget_has_css_class(widget, "repeatable"))
            return FALSE;
        on_button |= GTK_IS_BUTTON(widget);
    }
    return on_button;
}

static gboolean guard_click(NmInput *self, GdkEvent *event)
{
    /* A finger lands less exactly than a pointer does. */
    enum {
        TOUCH_DISTANCE = 24
    };
    int interval = 0;
    int distance = 0;
    double x = 0;
    double y = 0;
    g_object_get(gtk_widget_get_settings(self->window), "gtk-double-click-time", &interval,
                 "gtk-double-click-distance", &distance, NULL);
    gdk_event_get_position(event, &x, &y);
    const graphene_point_t point = GRAPHENE_POINT_INIT(x, y);
    const gboolean on_button = is_on_single_click_button(event, &point);
    const gboolean is_quick = gdk_event_get_time(event) - self->click_time <= (guint32)interval &&
                              graphene_point_distance(&point, &self->click_point, NULL, NULL) <=
                                  (float)(self->by_touch ? TOUCH_DISTANCE : distance);

    const gboolean drops = is_quick && (on_button || self->click_was_on_button);
    self->click_was_on_button = on_button || drops;
    self->click_time = gdk_event_get_time(event);
    self->click_point = point;
    return drops;
}

static void note_device(NmInput *self, GdkEvent *event)
{
    GdkDevice *device = gdk_event_get_device(event);
    const gboolean by_touch = device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHSCREEN;
    if (by_touch != self->by_touch) {
        self->by_touch = by_touch;
        g_object_notify(G_OBJECT(self), "by-touch");
    }
}

static gboolean guard(NmInput *self, GdkEvent *event)
{
    switch (gdk_event_get_event_type(event)) {
    case GDK_KEY_PRESS:
        note_device(self, event);
        return guard_key(self, event);
    case GDK_KEY_RELEASE:
        return guard_key(self, event);
    case GDK_BUTTON_PRESS:
        note_device(self, event);
        return gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY && guard_click(self, event);
    case GDK_TOUCH_BEGIN:
        note_device(self, event);
        return guard_click(self, event);
    default:
        return GDK_EVENT_PROPAGATE;
    }
}

/* The release of a held key may go to another window. */
static void let_go(NmInput *self)
{
    self->held_code = 0;
}

NmInput *nm_input_guard(GtkWindow *window)
{
    g_return_val_if_fail(GTK_IS_WINDOW(window), NULL);
    NmInput *self = g_object_new(NM_TYPE_INPUT, NULL);
    self->window = GTK_WIDGET(window);
    g_object_set_data_full(G_OBJECT(window), "input", self, g_object_unref);

    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_limit(events, GTK_LIMIT_NONE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(guard), self);
    gtk_widget_add_controller(self->window, events);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(let_go), self);
    return self;
}

NmInput *nm_input_of(gpointer widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), "input");
}

void nm_input_forget_held_key(NmInput *self)
{
    g_return_if_fail(NM_IS_INPUT(self));
    self->held_is_stale = TRUE;
}

gboolean nm_input_is_repeat(NmInput *self)
{
    g_return_val_if_fail(NM_IS_INPUT(self), FALSE);
    return self->is_repeat;
}

gboolean nm_input_is_by_touch(NmInput *self)
{
    g_return_val_if_fail(NM_IS_INPUT(self), FALSE);
    return self->by_touch;
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, NM_INPUT(object)->by_touch);
}

static void nm_input_class_init(NmInputClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_BY_TOUCH,
        g_param_spec_boolean("by-touch", NULL, NULL, FALSE,
                             G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void nm_input_init(G_GNUC_UNUSED NmInput *self)
{
}
