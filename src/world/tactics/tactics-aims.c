#include "tactics-aims.h"

#include "tactics.h"

enum {
    GRAVE_WOUNDS = 65, /* A unit that has lost this percentage of its HP leaves the fight. */
    LIGHT_WOUNDS = 35, /* It then rests until it has lost no more than this. */
};

/* What each cell of a path gives, leaving out the one that it starts from. */
typedef struct {
    int town; /* It is given for a town that is not the unit's own. */
    int castle;
    int foe;
    int friend;
    int value; /* It is given for each point on the evaluation map. */
} PathScores;

/* What the destination gives besides. */
typedef struct {
    int town;
    int castle;
    int own_town;
    int target; /* It is given for being beside a foe. */
    int wounds; /* It is given for each percent of its HP that this foe has lost. */
    int cover;  /* It is given for each percent of cover. */
    int safety; /* It is given for each tile from the nearest foe. */
    /* It is given for each tile from the nearest town that the unit could rest in. */
    int exile;
} EndScores;

static const PathScores path_scores[N_AIMS] = {
    [AIM_OCCUPY] = {.town = 100, .castle = 150, .foe = -10, .friend = 10, .value = 1},
    [AIM_ATTACK] = {.foe = -10, .friend = 10},
    [AIM_RETREAT] = {.foe = -50, .friend = 10},
    [AIM_HEAL] = {.foe = -50, .friend = 10},
};

static const EndScores end_scores[N_AIMS] = {
    [AIM_OCCUPY] = {.town = 1000, .castle = 1500},
    [AIM_ATTACK] = {.own_town = 100, .target = 1000, .wounds = 5, .cover = 4},
    [AIM_RETREAT] = {.cover = 2, .safety = 100, .exile = -20},
    [AIM_HEAL] = {.own_town = 1000, .target = -100, .exile = -50},
};

static int prize_at(const StageState *stage_state, int unit, Spot spot, int town, int castle)
{
    if (!unit_could_capture(stage_state, unit, spot))
        return 0;
    return war_terrain(war_of(stage_state), spot) == TERRAIN_CASTLE ? castle : town;
}

static gboolean can_rest_at(const StageState *stage_state, int unit, Spot spot)
{
    if (war_terrain(war_of(stage_state), spot) != TERRAIN_TOWN ||
        unit_could_capture(stage_state, unit, spot))
        return FALSE;
    const int other = war_unit_at(stage_state, spot);
    return other == NO_UNIT || other == unit;
}

/* NO_ROUTE if it has no town to rest in. */
static int tiles_to_rest(const StageState *stage_state, int unit, Spot spot)
{
    const War *war = war_of(stage_state);
    int least = NO_ROUTE;
    for (const Site *site = war->sites; site < war->sites + war->n_sites; site++)
        if ((least == NO_ROUTE || spots_apart(site->at, spot) < least) &&
            can_rest_at(stage_state, unit, site->at))
            least = spots_apart(site->at, spot);
    return least;
}

/* NO_ROUTE if no foe stands. */
static int tiles_to_foe(const StageState *stage_state, int unit, Spot spot)
{
    int least = NO_ROUTE;
    for (int i = 0; i < war_of(stage_state)->n_units; i++) {
        const int apart = spots_apart(unit_of(stage_state, i)->at, spot);
        if ((least == NO_ROUTE || apart < least) &&
            unit_serves(stage_state, i, team_facing(unit_team(stage_state, unit))))
            least = apart;
    }
    return least;
}

static int score_cell(const StageState *stage_state, int unit, const PathScores *scores, Spot spot)
{
    const int other = war_unit_at(stage_state, spot);
    int score = prize_at(stage_state, unit, spot, scores->town, scores->castle);
    if (other != NO_UNIT)
        score += unit_team(stage_state, other) == unit_team(stage_state, unit) ? scores->friend
                                                                               : scores->foe;
    return score + scores->value * war_value(war_of(stage_state), spot);
}

static int score_end(const StageState *stage_state, int unit, const EndScores *scores, Spot spot)
{
    const int target = unit_target_from(stage_state, unit, spot);
    const int exile = tiles_to_rest(stage_state, unit, spot);
    const int safety = tiles_to_foe(stage_state, unit, spot);
    int score = prize_at(stage_state, unit, spot, scores->town, scores->castle);
    score += exile == 0 ? scores->own_town : scores->exile * MAX(exile, 0);
    score += scores->safety * MAX(safety, 0);
    score += scores->cover * terrain_effect(war_terrain(war_of(stage_state), spot)).cover;
    if (target != NO_UNIT)
        score += scores->target + scores->wounds * unit_wounds(stage_state, target);
    return score;
}

int aim_score(const StageState *stage_state, int unit, Aim aim, const Routes *routes, Spot to)
{
    g_autoptr(GArray) path = routes_path(routes, to);
    int score = score_end(stage_state, unit, &end_scores[aim], to);
    for (guint i = 0; i < path->len; i++)
        score +=
            score_cell(stage_state, unit, &path_scores[aim], g_array_index(path, Stride, i).to);
    return score;
}

/* Whether a foe might be beside it after one move. */
static gboolean is_threatened(const StageState *stage_state, int unit)
{
    for (int i = 0; i < war_of(stage_state)->n_units; i++)
        if (unit_serves(stage_state, i, team_facing(unit_team(stage_state, unit))) &&
            spots_apart(unit_of(stage_state, i)->at, unit_of(stage_state, unit)->at) <=
                unit_kind(stage_state, i)->move + 1)
            return TRUE;
    return FALSE;
}

/* What a unit's destinations hold. */
typedef struct {
    /* The other castle is unguarded, and at most one more move away as the crow flies. */
    gboolean castle;
    gboolean town; /* There is a town to take. */
    gboolean rest;
    gboolean target; /* There is a foe worth a fight. */
} Chances;

static gboolean is_worth_a_fight(const StageState *stage_state, int unit, int foe)
{
    return foe != NO_UNIT && (!unit_kind(stage_state, unit)->move ||
                              unit_wounds(stage_state, foe) >= unit_wounds(stage_state, unit) ||
                              unit_could_capture(stage_state, unit, unit_of(stage_state, foe)->at));
}

static Chances survey(const StageState *stage_state, int unit, const GArray *destinations)
{
    const Spot castle = war_of(stage_state)->castles[team_facing(unit_team(stage_state, unit))];
    const int guard = war_unit_at(stage_state, castle);
    Chances chances = {0};
    for (guint i = 0; i < destinations->len; i++) {
        const Spot spot = g_array_index(destinations, Spot, i);
        chances.castle |= (guard == NO_UNIT || guard == unit) &&
                          spots_apart(spot, castle) <= unit_kind(stage_state, unit)->move;
        chances.town |= unit_could_capture(stage_state, unit, spot);
        chances.rest |= can_rest_at(stage_state, unit, spot);
        chances.target |=
            is_worth_a_fight(stage_state, unit, unit_target_from(stage_state, unit, spot));
    }
    return chances;
}

static Aim choose_aim(const StageState *stage_state, int unit, const GArray *destinations)
{
    const Chances chances = survey(stage_state, unit, destinations);
    const Spot at = unit_of(stage_state, unit)->at;
    const int wounds = unit_wounds(stage_state, unit);
    if (chances.castle)
        return AIM_OCCUPY;
    if (wounds > LIGHT_WOUNDS && can_rest_at(stage_state, unit, at))
        return AIM_HEAL;
    if (wounds < GRAVE_WOUNDS || destinations->len == 1)
        return chances.target ? AIM_ATTACK : AIM_OCCUPY;
    if (chances.rest)
        return AIM_HEAL;
    if (chances.town)
        return AIM_OCCUPY;
    if (is_threatened(stage_state, unit))
        return AIM_RETREAT;
    return tiles_to_rest(stage_state, unit, at) == NO_ROUTE ? AIM_OCCUPY : AIM_HEAL;
}

Intent unit_intent(const StageState *stage_state, int unit, const Routes *routes)
{
    g_autoptr(GArray) destinations = unit_destinations(stage_state, unit, routes);
    Intent intent = {choose_aim(stage_state, unit, destinations), unit_of(stage_state, unit)->at};
    int best = G_MININT;
    for (guint i = 0; i < destinations->len; i++) {
        const Spot to = g_array_index(destinations, Spot, i);
        const int score = aim_score(stage_state, unit, intent.aim, routes, to);
        if (score > best ||
            (score == best && routes_cost(routes, to) < routes_cost(routes, intent.to))) {
            best = score;
            intent.to = to;
        }
    }
    return intent;
}

StageAction unit_final_action(const StageState *stage_state, int unit, Aim aim)
{
    const int target = unit_target_from(stage_state, unit, unit_of(stage_state, unit)->at);
    if (aim == AIM_ATTACK && target != NO_UNIT)
        return (StageAction){TACTICS_ATTACK, unit, unit_of(stage_state, target)->at};
    return (StageAction){unit_can_occupy(stage_state, unit) ? TACTICS_OCCUPY : TACTICS_WAIT, unit};
}

static Spot march(const StageState *stage_state, int unit, const Routes *routes, Team castle)
{
    const War *war = war_of(stage_state);
    g_autoptr(Routes) marches =
        war_marches(war, war->castles[castle], unit_kind(stage_state, unit)->move);
    g_autoptr(GArray) destinations = unit_destinations(stage_state, unit, routes);
    Spot best = unit_of(stage_state, unit)->at;
    for (guint i = 0; i < destinations->len; i++) {
        const Spot to = g_array_index(destinations, Spot, i);
        if (routes_cost(marches, to) < routes_cost(marches, best))
            best = to;
    }
    return best;
}

/* The last of three or more stays at home while any yōkai is on the move. */
static gboolean stands_guard(const StageState *stage_state, int unit)
{
    int friends = 0;
    int last = NO_UNIT;
    gboolean is_needed = FALSE;
    for (int i = 0; i < war_of(stage_state)->n_units; i++) {
        is_needed |= unit_serves(stage_state, i, TEAM_THEIRS) && unit_kind(stage_state, i)->move;
        friends += unit_serves(stage_state, i, TEAM_OURS);
        last = unit_serves(stage_state, i, TEAM_OURS) ? i : last;
    }
    return is_needed && unit == last && friends > 2;
}

/* The aim that a unit set out with. */
static Aim recall_aim(const StageState *stage_state, int unit)
{
    StageState before = *stage_state;
    ((WarState *)before.data)->units[unit].at = unit_of(stage_state, unit)->from;
    g_autoptr(Routes) routes = unit_routes(&before, unit);
    return unit_intent(&before, unit, routes).aim;
}

StageAction tactics_advise(const StageState *stage_state, G_GNUC_UNUSED const StageContext *context)
{
    if (!war_awaits_orders(stage_state))
        return (StageAction){TACTICS_PROCEED};
    const int unit = war_next_unit(stage_state);
    if (unit_has_moved(stage_state, unit))
        return unit_final_action(stage_state, unit, recall_aim(stage_state, unit));

    g_autoptr(Routes) routes = unit_routes(stage_state, unit);
    Intent intent = unit_intent(stage_state, unit, routes);
    if (stands_guard(stage_state, unit))
        intent.to = march(stage_state, unit, routes, TEAM_OURS);
    else if (intent.aim == AIM_OCCUPY && !unit_could_capture(stage_state, unit, intent.to))
        intent.to = march(stage_state, unit, routes, TEAM_THEIRS);
    if (spots_equal(intent.to, unit_of(stage_state, unit)->at))
        return unit_final_action(stage_state, unit, intent.aim);
    return (StageAction){TACTICS_MOVE, unit, intent.to};
}
