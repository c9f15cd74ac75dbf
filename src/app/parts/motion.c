#include "motion.h"

#define ACTIVE_CLASS "player-active"
#define ANIMATIONS "gtk-enable-animations"
#define REDUCED_MOTION "gtk-interface-reduced-motion" /* since GTK 4.22 */

enum {
    ACTIVE_SECONDS = 10
};

typedef struct {
    GtkWidget *window;
    guint timeout;
} Watch;

static gboolean asks_for_reduced_motion(GtkSettings *settings)
{
    int preference = 0; /* GTK_REDUCED_MOTION_NO_PREFERENCE */
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(settings), REDUCED_MOTION))
        g_object_get(settings, REDUCED_MOTION, &preference, NULL);
    return preference != 0;
}

/* Animations that were off already are left alone, since a reset would forget settings.ini. */
static void apply_reduced_motion(GtkSettings *settings)
{
    static gboolean is_overridden;
    const gboolean is_reduced = asks_for_reduced_motion(settings);
    gboolean animates = FALSE;
    g_object_get(settings, ANIMATIONS, &animates, NULL);
    if (is_reduced && animates) {
        is_overridden = TRUE;
        g_object_set(settings, ANIMATIONS, FALSE, NULL);
    } else if (!is_reduced && is_overridden) {
        is_overridden = FALSE;
        gtk_settings_reset_property(settings, ANIMATIONS);
    }
}

void nm_follow_reduced_motion(void)
{
    GtkSettings *settings = gtk_settings_get_default();
    g_signal_connect(settings, "notify::" REDUCED_MOTION, G_CALLBACK(apply_reduced_motion), NULL);
    g_signal_connect(settings, "notify::" ANIMATIONS, G_CALLBACK(apply_reduced_motion), NULL);
    apply_reduced_motion(settings);
}

static gboolean note_idle(gpointer data)
{
    Watch *watch = data;
    watch->timeout = 0;
    gtk_widget_remove_css_class(watch->window, ACTIVE_CLASS);
    return G_SOURCE_REMOVE;
}

static gboolean note_activity(Watch *watch)
{
    g_clear_handle_id(&watch->timeout, g_source_remove);
    if (gtk_window_is_active(GTK_WINDOW(watch->window))) {
        gtk_widget_add_css_class(watch->window, ACTIVE_CLASS);
        watch->timeout = g_timeout_add_seconds(ACTIVE_SECONDS, note_idle, watch);
    } else {
        note_idle(watch);
    }
    return GDK_EVENT_PROPAGATE;
}

/* GTK makes up motion events when widgets move under the pointer; those carry no time. */
static gboolean note_event(Watch *watch, GdkEvent *event)
{
    return gdk_event_get_time(event) != GDK_CURRENT_TIME && note_activity(watch);
}

static void watch_free(gpointer data)
{
    Watch *watch = data;
    g_clear_handle_id(&watch->timeout, g_source_remove);
    g_free(watch);
}

void nm_watch_activity(GtkWindow *window)
{
    g_return_if_fail(GTK_IS_WINDOW(window));
    Watch *watch = g_new0(Watch, 1);
    watch->window = GTK_WIDGET(window);
    g_object_set_data_full(G_OBJECT(window), "activity", watch, watch_free);

    GtkEventController *input = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(input, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(input, "event", G_CALLBACK(note_event), watch);
    gtk_widget_add_controller(watch->window, input);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(note_activity), watch);
}

gboolean nm_may_move_idly(GtkWidget *widget)
{
    return gtk_widget_get_mapped(widget) && adw_get_enable_animations(widget) &&
           gtk_widget_has_css_class(GTK_WIDGET(gtk_widget_get_root(widget)), ACTIVE_CLASS);
}
