#include "tactics-advice.h"

#include "tactics-aims.h"
#include "tactics.h"

static Spot march(const Visit *visit, int unit, const Routes *routes, Side castle)
{
    const War *war = war_of(visit);
    g_autoptr(Routes) marches =
        war_marches(war, war->castles[castle], unit_kind(visit, unit)->move);
    g_autoptr(GArray) destinations = unit_destinations(visit, unit, routes);
    Spot best = unit_of(visit, unit)->at;
    for (guint i = 0; i < destinations->len; i++) {
        const Spot to = g_array_index(destinations, Spot, i);
        if (routes_cost(marches, to) < routes_cost(marches, best))
            best = to;
    }
    return best;
}

/* The last of three or more stays at home while any yōkai is on the move. */
static gboolean stands_guard(const Visit *visit, int unit)
{
    int friends = 0;
    int last = NO_UNIT;
    gboolean is_needed = FALSE;
    for (int i = 0; i < war_of(visit)->n_units; i++) {
        is_needed |= unit_serves(visit, i, SIDE_THEIRS) && unit_kind(visit, i)->move;
        friends += unit_serves(visit, i, SIDE_OURS);
        last = unit_serves(visit, i, SIDE_OURS) ? i : last;
    }
    return is_needed && unit == last && friends > 2;
}

/* The aim that a unit set out with. */
static Aim recall_aim(const Visit *visit, int unit)
{
    Visit before = *visit;
    ((WarState *)before.state)->units[unit].at = unit_of(visit, unit)->from;
    g_autoptr(Routes) routes = unit_routes(&before, unit);
    return unit_intent(&before, unit, routes).aim;
}

StageAction tactics_advise(const Visit *visit, G_GNUC_UNUSED const StageContext *context)
{
    if (!war_awaits_orders(visit))
        return (StageAction){TACTICS_PROCEED};
    const int unit = war_next_unit(visit);
    if (unit_has_moved(visit, unit))
        return unit_deed(visit, unit, recall_aim(visit, unit));

    g_autoptr(Routes) routes = unit_routes(visit, unit);
    Intent intent = unit_intent(visit, unit, routes);
    if (stands_guard(visit, unit))
        intent.to = march(visit, unit, routes, SIDE_OURS);
    else if (intent.aim == AIM_OCCUPY && !unit_covets(visit, unit, intent.to))
        intent.to = march(visit, unit, routes, SIDE_THEIRS);
    if (spots_equal(intent.to, unit_of(visit, unit)->at))
        return unit_deed(visit, unit, intent.aim);
    return (StageAction){TACTICS_MOVE, unit, intent.to};
}
