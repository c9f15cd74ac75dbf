#include "walk-control.h"

#include "input.h"
#include "sound.h"

struct Walker {
    NmStagePage *page;
    NmMap *map;
    guint timer;
    guint presses;
    guint held[N_DIRECTIONS]; /* which press it was that is still held, or 0 */
    GArray *path;             /* of Stride, or NULL */
    guint next;               /* in the path */
    int quarry;               /* the yōkai that the path leads to, or NO_THING */
};

static const StageState *stage_state_of(const Walker *walker)
{
    return nm_stage_page_state(walker->page);
}

gboolean walker_is_on_its_way(const Walker *walker)
{
    return walker->path && walker->next < walker->path->len;
}

static void set_path(Walker *walker, GArray *path)
{
    g_clear_pointer(&walker->path, g_array_unref);
    walker->path = path;
    walker->next = 0;
    nm_map_set_path(walker->map, NULL, 0);
}

void walker_stop(Walker *walker)
{
    g_clear_handle_id(&walker->timer, g_source_remove);
    set_path(walker, NULL);
    nm_map_set_cursor(walker->map, NO_SPOT);
}

/* The next stride of the path, or else the key pressed last. */
static gboolean choose_step(Walker *walker, Direction *direction)
{
    const StageState *stage_state = stage_state_of(walker);
    if (walker->path && walker->quarry != NO_THING)
        set_path(walker,
                 dungeon_path(stage_state, dungeon_state(stage_state)->places[walker->quarry]));
    if (walker_is_on_its_way(walker)) {
        *direction = g_array_index(walker->path, Stride, walker->next++).direction;
        nm_map_set_path(walker->map, walker->path, walker->next);
        return TRUE;
    }
    *direction = 0;
    for (Direction other = 0; other < N_DIRECTIONS; other++)
        if (walker->held[other] > walker->held[*direction])
            *direction = other;
    return walker->held[*direction] != 0;
}

static gboolean take_step(gpointer data)
{
    Walker *walker = data;
    Direction direction = 0;
    if (!nm_stage_page_is_ready(walker->page) || !choose_step(walker, &direction)) {
        walker_stop(walker);
        return G_SOURCE_CONTINUE;
    }
    const Spot from = dungeon_state(stage_state_of(walker))->hero;
    const Spot expected = walker->path ? g_array_index(walker->path, Stride, walker->next - 1).to
                                       : spot_beside(from, direction);
    nm_stage_page_act(walker->page, (StageAction){DUNGEON_STEP, direction});
    if (!spots_equal(dungeon_state(stage_state_of(walker))->hero, expected))
        walker_stop(walker);
    return G_SOURCE_CONTINUE;
}

/* Only walker_stop() ends the timer, since any step may call that. */
static void set_out(Walker *walker)
{
    g_clear_handle_id(&walker->timer, g_source_remove);
    walker->timer = g_timeout_add(STEP_MS, take_step, walker);
    take_step(walker);
}

static void let_go(Walker *walker)
{
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        walker->held[direction] = 0;
}

void walker_go_to(Walker *walker, Spot spot)
{
    const StageState *stage_state = stage_state_of(walker);
    const int thing = dungeon_thing_at(stage_state, spot);
    const gboolean is_yokai =
        thing != NO_THING && dungeon_of(stage_state)->things[thing].kind == THING_YOKAI;
    let_go(walker);
    walker->quarry = is_yokai ? thing : NO_THING;
    set_path(walker, dungeon_path(stage_state, spot));
    if (walker_is_on_its_way(walker))
        set_out(walker);
    else if (spots_equal(spot, dungeon_state(stage_state)->hero))
        nm_stage_page_act(walker->page, (StageAction){DUNGEON_WAIT});
    else
        nm_sound_play(NM_SOUND_REFUSE);
}

static gboolean press_key(Walker *walker, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                          G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const NmKey key = nm_key_of(controller);
    if (key.kind == NM_KEY_SPACE && nm_stage_page_is_ready(walker->page)) {
        walker_stop(walker);
        nm_stage_page_act(walker->page, (StageAction){DUNGEON_WAIT});
        return TRUE;
    }
    /* The keyboard's own repeats are ignored: they start late, and at any pace. */
    if (key.steers && !walker->held[key.direction]) {
        walker->held[key.direction] = ++walker->presses;
        walker_stop(walker);
        set_out(walker);
    }
    return key.steers;
}

static void release_key(Walker *walker, G_GNUC_UNUSED guint keyval, G_GNUC_UNUSED guint code,
                        G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    const NmKey key = nm_key_of(controller);
    if (key.steers)
        walker->held[key.direction] = 0;
}

Walker *walker_new(NmStagePage *page, NmMap *map)
{
    Walker *walker = g_new(Walker, 1);
    *walker = (Walker){page, map};

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), walker);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_key), walker);
    gtk_widget_add_controller(GTK_WIDGET(map), keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(let_go), walker);
    gtk_widget_add_controller(GTK_WIDGET(map), focus);
    return walker;
}

void walker_free(Walker *walker)
{
    g_clear_handle_id(&walker->timer, g_source_remove);
    g_clear_pointer(&walker->path, g_array_unref);
    g_free(walker);
}
