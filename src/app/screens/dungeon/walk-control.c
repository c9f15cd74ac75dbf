#include "walk-control.h"

#include "input.h"
#include "sound.h"

struct WalkControl {
    NmStagePage *page;
    NmMap *map;
    guint timer;
    guint presses;
    guint held[N_DIRECTIONS]; /* which press it was that is still held, or 0 */
    GArray *path;             /* of Stride, or NULL */
    guint next;               /* in the path */
    int followed;             /* the yōkai that the path leads to, or NO_THING */
};

static const StageState *stage_state_of(const WalkControl *walk)
{
    return nm_stage_page_state(walk->page);
}

gboolean walk_control_is_on_its_way(const WalkControl *walk)
{
    return walk->path && walk->next < walk->path->len;
}

static void set_path(WalkControl *walk, GArray *path)
{
    g_clear_pointer(&walk->path, g_array_unref);
    walk->path = path;
    walk->next = 0;
    nm_map_set_path(walk->map, NULL, 0);
}

void walk_control_stop(WalkControl *walk)
{
    g_clear_handle_id(&walk->timer, g_source_remove);
    set_path(walk, NULL);
    nm_map_set_cursor(walk->map, NO_SPOT);
}

/* The next stride of the path, or else the key pressed last. */
static gboolean choose_step(WalkControl *walk, Direction *direction)
{
    const StageState *stage_state = stage_state_of(walk);
    if (walk->path && walk->followed != NO_THING)
        set_path(walk,
                 dungeon_path(stage_state, dungeon_state(stage_state)->places[walk->followed]));
    if (walk_control_is_on_its_way(walk)) {
        *direction = g_array_index(walk->path, Stride, walk->next++).direction;
        nm_map_set_path(walk->map, walk->path, walk->next);
        return TRUE;
    }
    *direction = 0;
    for (Direction other = 0; other < N_DIRECTIONS; other++)
        if (walk->held[other] > walk->held[*direction])
            *direction = other;
    return walk->held[*direction] != 0;
}

static gboolean take_step(gpointer data)
{
    WalkControl *walk = data;
    Direction direction = 0;
    if (!nm_stage_page_is_ready(walk->page) || !choose_step(walk, &direction)) {
        walk_control_stop(walk);
        return G_SOURCE_CONTINUE;
    }
    const Spot from = dungeon_state(stage_state_of(walk))->hero;
    const Spot expected = walk->path ? g_array_index(walk->path, Stride, walk->next - 1).to
                                     : spot_beside(from, direction);
    nm_stage_page_act(walk->page, (StageAction){DUNGEON_STEP, direction});
    if (!spots_equal(dungeon_state(stage_state_of(walk))->hero, expected))
        walk_control_stop(walk);
    return G_SOURCE_CONTINUE;
}

/* Only walk_control_stop() ends the timer, since any step may call that. */
static void set_out(WalkControl *walk)
{
    g_clear_handle_id(&walk->timer, g_source_remove);
    walk->timer = g_timeout_add(STEP_MS, take_step, walk);
    take_step(walk);
}

static void let_go(WalkControl *walk)
{
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        walk->held[direction] = 0;
}

void walk_control_go_to(WalkControl *walk, Spot spot)
{
    const StageState *stage_state = stage_state_of(walk);
    const int thing = dungeon_thing_at(stage_state, spot);
    const gboolean is_yokai =
        thing != NO_THING && dungeon_of(stage_state)->things[thing].kind == THING_YOKAI;
    let_go(walk);
    walk->followed = is_yokai ? thing : NO_THING;
    set_path(walk, dungeon_path(stage_state, spot));
    if (walk_control_is_on_its_way(walk))
        set_out(walk);
    else if (spots_equal(spot, dungeon_state(stage_state)->hero))
        nm_stage_page_act(walk->page, (StageAction){DUNGEON_WAIT});
    else
        nm_sound_play(NM_SOUND_REFUSE);
}

static gboolean press_key(WalkControl *walk, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                          G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const NmKey key = nm_key_of(controller);
    if (key.kind == NM_KEY_SPACE && nm_stage_page_is_ready(walk->page)) {
        walk_control_stop(walk);
        nm_stage_page_act(walk->page, (StageAction){DUNGEON_WAIT});
        return TRUE;
    }
    /* The keyboard's own repeats are ignored: they start late, and at any pace. */
    if (key.steers && !walk->held[key.direction]) {
        walk->held[key.direction] = ++walk->presses;
        walk_control_stop(walk);
        set_out(walk);
    }
    return key.steers;
}

static void release_key(WalkControl *walk, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                        G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const NmKey key = nm_key_of(controller);
    if (key.steers)
        walk->held[key.direction] = 0;
}

WalkControl *walk_control_new(NmStagePage *page, NmMap *map)
{
    WalkControl *walk = g_new(WalkControl, 1);
    *walk = (WalkControl){page, map};

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), walk);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_key), walk);
    gtk_widget_add_controller(GTK_WIDGET(map), keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(let_go), walk);
    gtk_widget_add_controller(GTK_WIDGET(map), focus);
    return walk;
}

void walk_control_free(WalkControl *walk)
{
    g_clear_handle_id(&walk->timer, g_source_remove);
    g_clear_pointer(&walk->path, g_array_unref);
    g_free(walk);
}
