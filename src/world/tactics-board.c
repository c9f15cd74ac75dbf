#include "tactics-board.h"

gboolean war_awaits_orders(const Visit *visit)
{
    return war_state(visit)->side == SIDE_OURS && war_next_unit(visit) != NO_UNIT;
}

int war_unit_at(const Visit *visit, Spot spot)
{
    for (int i = 0; i < war_of(visit)->n_units; i++)
        if (unit_of(visit, i)->hp && spots_equal(unit_of(visit, i)->at, spot))
            return i;
    return NO_UNIT;
}

Side war_owner_at(const Visit *visit, Spot spot)
{
    const int site = war_site_at(war_of(visit), spot);
    return site == NO_SITE ? SIDE_NEITHER : war_state(visit)->owners[site];
}

int war_count_towns(const Visit *visit, Side side)
{
    const War *war = war_of(visit);
    int held = 0;
    for (int i = 0; i < war->n_sites; i++)
        held += war_terrain(war, war->sites[i].at) == TERRAIN_TOWN &&
                war_state(visit)->owners[i] == side;
    return held;
}

gboolean war_is_in_sight(const Visit *visit, Spot spot)
{
    const War *war = war_of(visit);
    if (spots_apart(war->castles[SIDE_OURS], spot) <= CASTLE_SIGHT)
        return TRUE;
    for (int i = 0; i < war->n_units; i++)
        if (unit_serves(visit, i, SIDE_OURS) &&
            spots_apart(unit_of(visit, i)->at, spot) <= MAX(unit_kind(visit, i)->move, LEAST_SIGHT))
            return TRUE;
    for (int i = 0; i < war->n_sites; i++)
        if (war_state(visit)->owners[i] == SIDE_OURS &&
            spots_apart(war->sites[i].at, spot) <= LEAST_SIGHT)
            return TRUE;
    return FALSE;
}

gboolean war_castle_is_in_danger(const Visit *visit)
{
    for (int i = 0; i < war_of(visit)->n_units; i++) {
        if (!unit_serves(visit, i, SIDE_THEIRS) || !war_is_in_sight(visit, unit_of(visit, i)->at))
            continue;
        g_autoptr(Routes) routes = unit_routes(visit, i);
        if (unit_can_stop(visit, i, routes, war_of(visit)->castles[SIDE_OURS]))
            return TRUE;
    }
    return FALSE;
}

int war_next_unit(const Visit *visit)
{
    for (int i = 0; i < war_of(visit)->n_units; i++)
        if (unit_is_ready(visit, i))
            return i;
    return NO_UNIT;
}

gboolean war_player_stands(const Visit *visit)
{
    for (int i = 0; i < war_of(visit)->n_units; i++)
        if (unit_serves(visit, i, SIDE_OURS))
            return TRUE;
    return FALSE;
}

Defeat war_defeat(const Visit *visit)
{
    if (war_owner_at(visit, war_of(visit)->castles[SIDE_OURS]) == SIDE_THEIRS)
        return DEFEAT_CASTLE;
    return war_player_stands(visit) ? DEFEAT_TIME : DEFEAT_ROUT;
}

gboolean war_is_within_par(const Visit *visit)
{
    return war_state(visit)->turn <= war_of(visit)->par;
}

int war_towns_wanted(const Visit *visit)
{
    const War *war = war_of(visit);
    const int towns = war->n_sites - (int)G_N_ELEMENTS(war->castles);
    return MIN(towns / 2 + 1, towns);
}

gboolean war_holds_most_towns(const Visit *visit)
{
    return war_count_towns(visit, SIDE_OURS) >= war_towns_wanted(visit);
}

Fighter unit_fighter(const Visit *visit, int unit, const Campaign *campaign, Difficulty difficulty)
{
    Fighter fighter = unit_kind(visit, unit)->fighter;
    Stats *stats = &fighter.stats;
    const int cover = terrain_footing(war_terrain(war_of(visit), unit_of(visit, unit)->at)).cover;
    fighter.hp = unit_of(visit, unit)->hp;
    stats->defence = stats->defence * (100 + cover) / 100;
    if (unit_side(visit, unit) == SIDE_OURS)
        fighter.level = war_state(visit)->level;
    else
        stats->attack = stats->attack * campaign->scaling.attack_percent[difficulty] / 100;
    return fighter;
}

typedef struct {
    const Visit *visit;
    Side side;
} Mover;

static int step_cost(G_GNUC_UNUSED Spot from, Spot *to, gconstpointer data)
{
    const Mover *mover = data;
    const int other = war_unit_at(mover->visit, *to);
    const gboolean slips = other != NO_UNIT && unit_side(mover->visit, other) != mover->side;
    return terrain_footing(war_terrain(war_of(mover->visit), *to)).cost + (slips ? SLIP_COST : 0);
}

Routes *unit_routes(const Visit *visit, int unit)
{
    return routes_search(&war_of(visit)->land, unit_of(visit, unit)->at,
                         unit_kind(visit, unit)->move, step_cost,
                         &(Mover){visit, unit_side(visit, unit)});
}

gboolean unit_can_stop(const Visit *visit, int unit, const Routes *routes, Spot spot)
{
    if (routes_cost(routes, spot) == NO_ROUTE)
        return FALSE;
    const int other = war_unit_at(visit, spot);
    return other == NO_UNIT || other == unit;
}

GArray *unit_destinations(const Visit *visit, int unit, const Routes *routes)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    const Spot at = unit_of(visit, unit)->at;
    const int move = unit_kind(visit, unit)->move;
    for (Spot spot = {.y = at.y - move}; spot.y <= at.y + move; spot.y++)
        for (spot.x = at.x - move; spot.x <= at.x + move; spot.x++)
            if (unit_can_stop(visit, unit, routes, spot))
                g_array_append_val(spots, spot);
    return spots;
}

gboolean unit_is_ready(const Visit *visit, int unit)
{
    const WarState *state = war_state(visit);
    return unit >= 0 && unit < war_of(visit)->n_units && state->phase == WAR_MOVING &&
           unit_serves(visit, unit, state->side) && !unit_of(visit, unit)->is_done;
}

gboolean unit_has_moved(const Visit *visit, int unit)
{
    return !spots_equal(unit_of(visit, unit)->at, unit_of(visit, unit)->from);
}

gboolean unit_can_move(const Visit *visit, int unit)
{
    return unit_is_ready(visit, unit) && !unit_has_moved(visit, unit);
}

gboolean unit_can_return(const Visit *visit, int unit)
{
    return unit_is_ready(visit, unit) && war_unit_at(visit, unit_of(visit, unit)->from) == NO_UNIT;
}

gboolean unit_covets(const Visit *visit, int unit, Spot spot)
{
    const int site = war_site_at(war_of(visit), spot);
    return site != NO_SITE && war_state(visit)->owners[site] != unit_side(visit, unit);
}

gboolean unit_can_occupy(const Visit *visit, int unit)
{
    return unit_is_ready(visit, unit) && unit_covets(visit, unit, unit_of(visit, unit)->at);
}

gboolean unit_can_attack(const Visit *visit, int unit, int target)
{
    return unit_is_ready(visit, unit) && target != NO_UNIT &&
           unit_serves(visit, target, side_facing(unit_side(visit, unit))) &&
           spots_apart(unit_of(visit, unit)->at, unit_of(visit, target)->at) == 1;
}

gboolean unit_can_go_to(const Visit *visit, int unit, Spot spot)
{
    if (!unit_can_move(visit, unit) || spots_equal(spot, unit_of(visit, unit)->at))
        return FALSE;
    g_autoptr(Routes) routes = unit_routes(visit, unit);
    return unit_can_stop(visit, unit, routes, spot);
}

gboolean unit_can_engage(const Visit *visit, int unit, int target, Spot *from)
{
    if (unit_can_attack(visit, unit, target)) {
        *from = unit_of(visit, unit)->at;
        return TRUE;
    }
    if (!unit_can_move(visit, unit) || target == NO_UNIT ||
        !unit_serves(visit, target, side_facing(unit_side(visit, unit))) ||
        !war_is_in_sight(visit, unit_of(visit, target)->at))
        return FALSE;
    g_autoptr(Routes) routes = unit_routes(visit, unit);
    int best = G_MININT;
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
        const Spot spot = spot_beside(unit_of(visit, target)->at, direction);
        const int worth =
            terrain_footing(war_terrain(war_of(visit), spot)).cover - routes_cost(routes, spot);
        if (unit_can_stop(visit, unit, routes, spot) && worth > best) {
            best = worth;
            *from = spot;
        }
    }
    return best != G_MININT;
}

gboolean unit_has_choices(const Visit *visit, int unit)
{
    return unit_is_ready(visit, unit) &&
           (!unit_has_moved(visit, unit) || unit_can_occupy(visit, unit) ||
            unit_target_from(visit, unit, unit_of(visit, unit)->at) != NO_UNIT);
}

int unit_wounds(const Visit *visit, int unit)
{
    return (int)(100 - unit_of(visit, unit)->hp * 100 / unit_kind(visit, unit)->fighter.stats.hp);
}

int unit_target_from(const Visit *visit, int unit, Spot spot)
{
    int target = NO_UNIT;
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
        const int other = war_unit_at(visit, spot_beside(spot, direction));
        if (other != NO_UNIT && unit_side(visit, other) != unit_side(visit, unit) &&
            (target == NO_UNIT || unit_wounds(visit, other) > unit_wounds(visit, target)))
            target = other;
    }
    return target;
}
