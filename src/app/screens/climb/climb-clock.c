#include "climb-clock.h"

#include "input.h"

#include "climb.h"
#include "map.h"

enum {
    MOST_STEPS_OWED = STEPS_A_SECOND / 4 /* after a longer stall, the rest is not made up */
};

struct Pacer {
    NmStagePage *page;
    NmPad *pad;
    ClimbKeys on_keyboard;
    ClimbKeys on_pad;
    ClimbKeys tapped; /* since the last step, so that the shortest press counts */
    guint tick;
    gint64 began; /* on the monotonic clock */
    gint64 steps; /* since then */
};

static ClimbKeys keys_of(const Pacer *pacer)
{
    return pacer->on_keyboard | pacer->on_pad | pacer->tapped;
}

static gboolean has_work(const Pacer *pacer)
{
    if (!nm_stage_page_is_ready(pacer->page) ||
        !gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(pacer->page)))))
        return FALSE;
    const StageState *stage_state = nm_stage_page_state(pacer->page);
    return pacer->tapped || !ascent_is_still(&climb_state(stage_state)->ascent,
                                             &climb_of(stage_state)->pagoda, keys_of(pacer));
}

gboolean pacer_is_running(const Pacer *pacer)
{
    return pacer->tick != 0;
}

static void rest(Pacer *pacer)
{
    if (pacer->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(pacer->page), pacer->tick);
    pacer->tick = 0;
    pacer->tapped = 0;
}

static void catch_up(Pacer *pacer, gint64 now)
{
    const gint64 due = 1 + (now - pacer->began) * STEPS_A_SECOND / G_USEC_PER_SEC;
    pacer->steps = MAX(pacer->steps, due - MOST_STEPS_OWED);
    for (; pacer->tick && pacer->steps < due; pacer->steps++) {
        const StageAction step = {CLIMB_STEP, keys_of(pacer)};
        if (!has_work(pacer)) {
            rest(pacer);
            return;
        }
        pacer->tapped = 0;
        nm_stage_page_act(pacer->page, step);
    }
}

static gboolean on_frame(G_GNUC_UNUSED GtkWidget *page, GdkFrameClock *clock, gpointer pacer)
{
    catch_up(pacer, gdk_frame_clock_get_frame_time(clock));
    return G_SOURCE_CONTINUE;
}

void pacer_wake(Pacer *pacer)
{
    if (pacer->tick || !has_work(pacer))
        return;
    pacer->began = g_get_monotonic_time();
    pacer->steps = 0;
    pacer->tick = gtk_widget_add_tick_callback(GTK_WIDGET(pacer->page), on_frame, pacer, NULL);
}

void pacer_stop(Pacer *pacer)
{
    rest(pacer);
    pacer->on_keyboard = 0;
}

/* The steps up to now are taken with the keys as they were, so that slow frames blur no timing. */
static void hold(Pacer *pacer, ClimbKeys *source, ClimbKeys keys)
{
    if (*source == keys)
        return;
    catch_up(pacer, g_get_monotonic_time());
    pacer->tapped |= keys & ~*source;
    *source = keys;
    pacer_wake(pacer);
}

static ClimbKeys meaning_of(NmKey key)
{
    static const ClimbKeys arrows[N_DIRECTIONS] = {KEY_DOWN, KEY_LEFT, KEY_UP, KEY_RIGHT};
    if (key.steers)
        return arrows[key.direction];
    return key.kind == NM_KEY_SPACE || key.character == 'z' ? KEY_JUMP : 0;
}

static gboolean press_key(Pacer *pacer, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                          G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const ClimbKeys meaning = meaning_of(nm_key_of(controller));
    if (meaning)
        hold(pacer, &pacer->on_keyboard, pacer->on_keyboard | meaning);
    return meaning != 0;
}

static void release_key(Pacer *pacer, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                        G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    hold(pacer, &pacer->on_keyboard, pacer->on_keyboard & ~meaning_of(nm_key_of(controller)));
}

static void release_keyboard(Pacer *pacer)
{
    hold(pacer, &pacer->on_keyboard, 0);
}

static void follow_pad(Pacer *pacer)
{
    hold(pacer, &pacer->on_pad, nm_pad_keys(pacer->pad));
}

Pacer *pacer_new(NmStagePage *page, GtkWidget *stage, NmPad *pad)
{
    Pacer *pacer = g_new(Pacer, 1);
    *pacer = (Pacer){page, pad};
    g_signal_connect_swapped(pad, "changed", G_CALLBACK(follow_pad), pacer);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), pacer);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_key), pacer);
    gtk_widget_add_controller(stage, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_keyboard), pacer);
    gtk_widget_add_controller(stage, focus);
    return pacer;
}

void pacer_free(Pacer *pacer)
{
    g_free(pacer);
}
