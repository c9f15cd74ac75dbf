#include "climb-clock.h"

#include "input.h"

#include "climb.h"
#include "map.h"

enum {
    MOST_STEPS_OWED = STEPS_A_SECOND / 4 /* after a longer stall, the rest is not made up */
};

struct ClimbClock {
    NmStagePage *page;
    NmClimbPad *pad;
    ClimbKeys on_keyboard;
    ClimbKeys on_pad;
    ClimbKeys tapped; /* since the last step, so that the shortest press counts */
    guint tick;
    gint64 began; /* on the monotonic clock */
    gint64 steps; /* since then */
};

static ClimbKeys keys_of(const ClimbClock *clock)
{
    return clock->on_keyboard | clock->on_pad | clock->tapped;
}

static gboolean has_work(const ClimbClock *clock)
{
    if (!nm_stage_page_is_ready(clock->page) ||
        !gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(clock->page)))))
        return FALSE;
    const StageState *stage_state = nm_stage_page_state(clock->page);
    return clock->tapped || !ascent_is_still(&climb_state(stage_state)->ascent,
                                             &climb_of(stage_state)->pagoda, keys_of(clock));
}

gboolean climb_clock_is_running(const ClimbClock *clock)
{
    return clock->tick != 0;
}

static void rest(ClimbClock *clock)
{
    if (clock->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(clock->page), clock->tick);
    clock->tick = 0;
    clock->tapped = 0;
}

static void catch_up(ClimbClock *clock, gint64 now)
{
    const gint64 due = 1 + (now - clock->began) * STEPS_A_SECOND / G_USEC_PER_SEC;
    clock->steps = MAX(clock->steps, due - MOST_STEPS_OWED);
    for (; clock->tick && clock->steps < due; clock->steps++) {
        const StageAction step = {CLIMB_STEP, keys_of(clock)};
        if (!has_work(clock)) {
            rest(clock);
            return;
        }
        clock->tapped = 0;
        nm_stage_page_act(clock->page, step);
    }
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *page, GdkFrameClock *frames, gpointer clock)
{
    catch_up(clock, gdk_frame_clock_get_frame_time(frames));
    return G_SOURCE_CONTINUE;
}

void climb_clock_wake(ClimbClock *clock)
{
    if (clock->tick || !has_work(clock))
        return;
    clock->began = g_get_monotonic_time();
    clock->steps = 0;
    clock->tick = gtk_widget_add_tick_callback(GTK_WIDGET(clock->page), on_frame, clock, NULL);
}

void climb_clock_stop(ClimbClock *clock)
{
    rest(clock);
    clock->on_keyboard = 0;
}

/* The steps up to now are taken with the keys as they were, so that slow frames blur no timing. */
static void hold(ClimbClock *clock, ClimbKeys *source, ClimbKeys keys)
{
    if (*source == keys)
        return;
    catch_up(clock, g_get_monotonic_time());
    clock->tapped |= keys & ~*source;
    *source = keys;
    climb_clock_wake(clock);
}

static ClimbKeys meaning_of(NmKey key)
{
    static const ClimbKeys arrows[N_DIRECTIONS] = {KEY_DOWN, KEY_LEFT, KEY_UP, KEY_RIGHT};
    if (key.steers)
        return arrows[key.direction];
    return key.kind == NM_KEY_SPACE || key.character == 'z' ? KEY_JUMP : 0;
}

static gboolean press_key(ClimbClock *clock, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                          G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const ClimbKeys meaning = meaning_of(nm_key_of(controller));
    if (meaning)
        hold(clock, &clock->on_keyboard, clock->on_keyboard | meaning);
    return meaning != 0;
}

static void release_key(ClimbClock *clock, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                        G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    hold(clock, &clock->on_keyboard, clock->on_keyboard & ~meaning_of(nm_key_of(controller)));
}

static void release_keyboard(ClimbClock *clock)
{
    hold(clock, &clock->on_keyboard, 0);
}

static void follow_pad(ClimbClock *clock)
{
    hold(clock, &clock->on_pad, nm_climb_pad_keys(clock->pad));
}

ClimbClock *climb_clock_new(NmStagePage *page, GtkWidget *stage, NmClimbPad *pad)
{
    ClimbClock *clock = g_new(ClimbClock, 1);
    *clock = (ClimbClock){page, pad};
    g_signal_connect_swapped(pad, "changed", G_CALLBACK(follow_pad), clock);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), clock);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_key), clock);
    gtk_widget_add_controller(stage, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_keyboard), clock);
    gtk_widget_add_controller(stage, focus);
    return clock;
}

void climb_clock_free(ClimbClock *clock)
{
    g_free(clock);
}
