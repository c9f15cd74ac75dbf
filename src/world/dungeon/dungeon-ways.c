#include "dungeon-ways.h"

#include "text.h"

#include <glib/gi18n.h>

enum {
    /* A way round a yōkai or a shut door is taken if it is no longer than this. */
    OBSTACLE_COST = 20,
    CHASE_STEPS = 2 * CHASE_RADIUS,
    HURT_PERCENT = 70,
};

static const Thing *thing_at(const StageState *stage_state, Spot spot)
{
    const int thing = dungeon_thing_at(stage_state, spot);
    return thing == NO_THING ? NULL : &dungeon_of(stage_state)->things[thing];
}

static gboolean ends_the_way(const Thing *thing)
{
    return thing &&
           (thing->kind == THING_CHEST || thing->kind == THING_SHRINE || thing->kind == THING_EXIT);
}

static int hero_step_cost(Spot from, Spot *to, gconstpointer stage_state)
{
    if (!dungeon_is_walkable(dungeon_of(stage_state), *to) ||
        ends_the_way(thing_at(stage_state, from)))
        return 0;
    const Thing *thing = thing_at(stage_state, *to);
    if (thing && thing->kind == THING_STAIRS)
        *to = thing->leads_to;
    return thing && (thing->kind == THING_YOKAI || thing->kind == THING_DOOR) ? OBSTACLE_COST : 1;
}

static Routes *hero_routes(const StageState *stage_state)
{
    return routes_search(&dungeon_of(stage_state)->grid, dungeon_state(stage_state)->hero, G_MAXINT,
                         hero_step_cost, stage_state);
}

/* Whoever steps on stairs arrives at their other end. */
static Spot arrival_for(const StageState *stage_state, Spot spot)
{
    const Thing *thing = thing_at(stage_state, spot);
    return thing && thing->kind == THING_STAIRS ? thing->leads_to : spot;
}

GArray *dungeon_path(const StageState *stage_state, Spot to)
{
    g_autoptr(Routes) routes = hero_routes(stage_state);
    return routes_path(routes, arrival_for(stage_state, to));
}

static int yokai_step_cost(G_GNUC_UNUSED Spot from, Spot *to, gconstpointer stage_state)
{
    return spots_equal(*to, dungeon_state(stage_state)->hero) ||
           (dungeon_is_walkable(dungeon_of(stage_state), *to) && !thing_at(stage_state, *to));
}

Spot dungeon_chase_step(const StageState *stage_state, int yokai)
{
    const DungeonState *state = dungeon_state(stage_state);
    g_autoptr(Routes) routes = routes_search(&dungeon_of(stage_state)->grid, state->places[yokai],
                                             CHASE_STEPS, yokai_step_cost, stage_state);
    g_autoptr(GArray) path = routes_path(routes, state->hero);
    return path->len ? g_array_index(path, Stride, 0).to : state->places[yokai];
}

void dungeon_check_ways(const StageState *stage_state, Pack *pack, const char *path)
{
    const Dungeon *dungeon = dungeon_of(stage_state);
    g_autoptr(Routes) routes = hero_routes(stage_state);
    for (const Thing *thing = dungeon->things; thing < dungeon->things + dungeon->n_things;
         thing++) {
        /* Stairs that lead nowhere else could not be climbed back. */
        if (routes_cost(routes, arrival_for(stage_state, thing->at)) != NO_ROUTE)
            continue;
        faults_add(pack->faults, path, thing->at.y + 1,
                   thing->kind == THING_EXIT ? _("the exit in column %d cannot be reached")
                                             : _("the thing in column %d cannot be reached"),
                   thing->at.x + 1);
    }
}

const Entry *dungeon_door_hint(const Thing *door, const Pool *pool, int nth)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (guint i = 0; i < pool->candidates->len; i++) {
        Entry *entry = g_array_index(pool->candidates, Candidate, i).entry;
        if (entry->themes & THEME_BIT(door->theme))
            g_ptr_array_add(words, entry);
    }
    return words->len ? words->pdata[(guint)(door->at.x * door->at.y + nth) % words->len] : NULL;
}

/* A bot goes first to the thing with the highest urgency, and never to one with 0. */
static int urgency(const StageState *stage_state, int thing, const Fighter *hero)
{
    if (dungeon_state(stage_state)->done[thing])
        return 0;
    switch (dungeon_of(stage_state)->things[thing].kind) {
    case THING_SHRINE:
        return hero->hp * 100 < hero->stats.hp * HURT_PERCENT ? 2 : 0;
    case THING_STAIRS:
        return 0;
    case THING_EXIT:
        return 1;
    default:
        return 2;
    }
}

static Spot choose_goal(const StageState *stage_state, const Routes *routes, const Fighter *hero)
{
    const DungeonState *state = dungeon_state(stage_state);
    Spot goal = state->hero;
    int most = 0;
    for (int i = 0; i < dungeon_of(stage_state)->n_things; i++) {
        const int cost = routes_cost(routes, state->places[i]);
        const int each = cost > 0 ? urgency(stage_state, i, hero) : 0;
        if (each > most || (each && each == most && cost < routes_cost(routes, goal))) {
            most = each;
            goal = state->places[i];
        }
    }
    return goal;
}

StageAction dungeon_advise(const StageState *stage_state, const StageContext *context)
{
    const DungeonState *state = dungeon_state(stage_state);
    const Thing *faced = thing_at(stage_state, spot_beside(state->hero, state->facing));
    const Entry *word = faced && faced->kind == THING_DOOR
                            ? dungeon_door_hint(faced, context->words->pool, 0)
                            : NULL;
    if (word)
        return (StageAction){DUNGEON_SAY, .text = g_intern_string(word->reading)};

    g_autoptr(Routes) routes = hero_routes(stage_state);
    g_autoptr(GArray) path =
        routes_path(routes, choose_goal(stage_state, routes, &context->party->hero));
    return path->len ? (StageAction){DUNGEON_STEP, g_array_index(path, Stride, 0).direction}
                     : (StageAction){DUNGEON_WAIT};
}
