#include "tactics.h"

#include "tactics-advice.h"
#include "tactics-aims.h"
#include "tactics-archive.h"

static WarState *state_of(Visit *visit)
{
    return (WarState *)visit->state;
}

static void report(const Visit *visit, TacticsEventKind kind, int unit, gint64 amount,
                   const StageContext *context)
{
    stage_report(context, (StageEvent){(int)kind, unit, unit_of(visit, unit)->at, amount});
}

static void load(Stage *stage, const Campaign *campaign, Ini *ini)
{
    stage->plan = war_read(campaign, ini, stage->id);
}

static void rest(Visit *visit, int index, const StageContext *context)
{
    Unit *unit = &state_of(visit)->units[index];
    if (war_terrain(war_of(visit), unit->at) != TERRAIN_TOWN || unit_covets(visit, index, unit->at))
        return;
    const gint64 most = unit_kind(visit, index)->fighter.stats.hp;
    const gint64 healed = MIN(MAX(most * HEAL_PERCENT / 100, 1), most - unit->hp);
    unit->hp += healed;
    if (healed)
        report(visit, TACTICS_UNIT_HEALS, index, healed, context);
}

static void begin_turn(Visit *visit, Side side, const StageContext *context)
{
    WarState *state = state_of(visit);
    state->side = side;
    state->turn += side == SIDE_OURS;
    stage_report(context, (StageEvent){TACTICS_TURN_BEGINS, side});
    for (int i = 0; i < war_of(visit)->n_units; i++) {
        state->units[i].from = state->units[i].at;
        state->units[i].is_done = FALSE;
        if (unit_serves(visit, i, side))
            rest(visit, i, context);
    }
}

static void start(Visit *visit, const StageContext *context)
{
    const War *war = war_of(visit);
    WarState *state = state_of(visit);
    *state = (WarState){.level = context->party->hero.level, .cast.vocabulary = TIER_BEGINNER};
    for (int i = 0; i < war->n_units; i++)
        state->units[i] = (Unit){war->units[i].at, .hp = war->units[i].kind->fighter.stats.hp};
    for (int i = 0; i < war->n_sites; i++)
        state->owners[i] = war->sites[i].owner;
    begin_turn(visit, SIDE_OURS, context);
}

static void lose(Visit *visit, const StageContext *context)
{
    state_of(visit)->phase = WAR_LOST;
    stage_report(context, (StageEvent){STAGE_LOST});
}

static void end_turn(Visit *visit, const StageContext *context)
{
    const WarState *state = war_state(visit);
    if (state->side == SIDE_OURS && state->turn == war_of(visit)->last_turn)
        lose(visit, context);
    else
        begin_turn(visit, side_facing(state->side), context);
}

static void wound(Visit *visit, int index, gint64 damage, const StageContext *context)
{
    Unit *unit = &state_of(visit)->units[index];
    unit->hp = MAX(unit->hp - damage, 0);
    if (damage)
        report(visit, TACTICS_UNIT_IS_HIT, index, damage, context);
}

static Fighter fighter_of(const Visit *visit, Side side, const Campaign *campaign,
                          Difficulty difficulty)
{
    return unit_fighter(visit, war_state(visit)->clash[side], campaign, difficulty);
}

static void cast_for_yokai(Visit *visit, const StageContext *context)
{
    WarState *state = state_of(visit);
    const int yokai = state->clash[SIDE_THEIRS];
    const int target = state->clash[SIDE_OURS];
    const Fighter caster = fighter_of(visit, SIDE_THEIRS, context->campaign, context->difficulty);
    const Fighter struck = fighter_of(visit, SIDE_OURS, context->campaign, context->difficulty);
    state->cast = yokai_cast(context->words, unit_kind(visit, yokai)->vocabulary, context->rng);
    state->cast.damage = roll_damage(&caster, &struck, state->cast.power, context->rng);
    stage_report(context, (StageEvent){TACTICS_YOKAI_CASTS, yokai, state->units[target].at});
    wound(visit, target, state->cast.damage, context);

    state->phase = state->side == SIDE_THEIRS && state->units[target].hp ? WAR_ROW_DUE : WAR_MOVING;
    if (!war_player_stands(visit))
        lose(visit, context);
}

static gboolean move(Visit *visit, int unit, const Routes *routes, Spot to,
                     const StageContext *context)
{
    if (!unit_can_stop(visit, unit, routes, to))
        return FALSE;
    g_autoptr(GArray) path = routes_path(routes, to);
    for (guint i = 0; i < path->len; i++) {
        state_of(visit)->units[unit].at = g_array_index(path, Stride, i).to;
        report(visit, TACTICS_UNIT_STEPS, unit, 0, context);
    }
    return path->len > 0;
}

static gboolean order_move(Visit *visit, int unit, Spot to, const StageContext *context)
{
    if (!unit_can_move(visit, unit))
        return FALSE;
    g_autoptr(Routes) routes = unit_routes(visit, unit);
    return move(visit, unit, routes, to, context);
}

static gboolean go_back(Visit *visit, int unit, const StageContext *context)
{
    if (!unit_can_return(visit, unit))
        return FALSE;
    state_of(visit)->units[unit].at = unit_of(visit, unit)->from;
    report(visit, TACTICS_UNIT_RETURNS, unit, 0, context);
    return TRUE;
}

static gboolean attack(Visit *visit, int unit, Spot at, const StageContext *context)
{
    WarState *state = state_of(visit);
    const int target = war_unit_at(visit, at);
    if (!unit_can_attack(visit, unit, target))
        return FALSE;
    state->units[unit].is_done = TRUE;
    state->clash[state->side] = unit;
    state->clash[side_facing(state->side)] = target;
    if (state->side == SIDE_OURS)
        state->phase = WAR_ROW;
    else
        cast_for_yokai(visit, context);
    return TRUE;
}

static gboolean occupy(Visit *visit, int unit, const StageContext *context)
{
    WarState *state = state_of(visit);
    if (!unit_can_occupy(visit, unit))
        return FALSE;
    const Spot at = state->units[unit].at;
    state->units[unit].is_done = TRUE;
    state->owners[war_site_at(war_of(visit), at)] = state->side;
    report(visit, TACTICS_UNIT_OCCUPIES, unit, 0, context);
    if (spots_equal(at, war_of(visit)->castles[SIDE_THEIRS]))
        state->phase = WAR_WON;
    else if (spots_equal(at, war_of(visit)->castles[SIDE_OURS]))
        lose(visit, context);
    return TRUE;
}

/* For either side. FALSE if the rules refuse it. */
static gboolean obey(Visit *visit, const StageAction *action, const StageContext *context)
{
    const int unit = action->subject;
    switch (action->verb) {
    case TACTICS_MOVE:
        return order_move(visit, unit, action->at, context);
    case TACTICS_RETURN:
        return go_back(visit, unit, context);
    case TACTICS_ATTACK:
        return attack(visit, unit, action->at, context);
    case TACTICS_OCCUPY:
        return occupy(visit, unit, context);
    case TACTICS_WAIT:
        if (!unit_is_ready(visit, unit))
            return FALSE;
        state_of(visit)->units[unit].is_done = TRUE;
        return TRUE;
    case TACTICS_END_TURN:
        end_turn(visit, context);
        return TRUE;
    default:
        return FALSE;
    }
}

static void play_for_computer(Visit *visit, int unit, const StageContext *context)
{
    g_autoptr(Routes) routes = unit_routes(visit, unit);
    const Intent intent = unit_intent(visit, unit, routes);
    move(visit, unit, routes, intent.to, context);
    const StageAction deed = unit_deed(visit, unit, intent.aim);
    obey(visit, &deed, context);
}

static void proceed(Visit *visit, const StageContext *context)
{
    WarState *state = state_of(visit);
    if (state->phase == WAR_ROW_DUE)
        state->phase = WAR_ROW;
    else if (state->phase == WAR_RETORT_DUE)
        cast_for_yokai(visit, context);
    else if (state->phase == WAR_LOST)
        start(visit, context);
    else if (war_next_unit(visit) != NO_UNIT)
        play_for_computer(visit, war_next_unit(visit), context);
    else
        end_turn(visit, context);
}

static ActionResult act(Visit *visit, const StageAction *action, const StageContext *context)
{
    if (war_awaits_orders(visit))
        return obey(visit, action, context) ? ACTION_TAKEN : ACTION_REFUSED;
    if (action->verb != TACTICS_PROCEED)
        return ACTION_REFUSED;
    proceed(visit, context);
    /* A move of the computer's that is not saved is only made again. */
    return war_state(visit)->phase == WAR_MOVING && war_state(visit)->side == SIDE_THEIRS
               ? ACTION_PASSING
               : ACTION_TAKEN;
}

static gboolean find_challenge(const Visit *visit, const Campaign *campaign, Difficulty difficulty,
                               Challenge *challenge)
{
    const WarState *state = war_state(visit);
    if (state->phase != WAR_ROW)
        return FALSE;
    const Enemy enemy = {&unit_kind(visit, state->clash[SIDE_THEIRS])->yokai->kind,
                         fighter_of(visit, SIDE_THEIRS, campaign, difficulty)};
    *challenge = (Challenge){
        .id = visit->stage->id,
        .waves = {{{enemy}, 1}},
        .n_waves = 1,
        .background = visit->stage->background,
        .stand_in = fighter_of(visit, SIDE_OURS, campaign, difficulty),
        .stand_in_look = &unit_kind(visit, state->clash[SIDE_OURS])->look,
        .turns = 1,
        .is_bout = TRUE,
    };
    return TRUE;
}

static void after_fight(Visit *visit, const Battle *battle, G_GNUC_UNUSED const Tally *tally,
                        const StageContext *context)
{
    WarState *state = state_of(visit);
    const int yokai = state->clash[SIDE_THEIRS];
    const gint64 left = battle_wave(battle)->at[0].fighter.hp;
    state->units[state->clash[SIDE_OURS]].hp = battle->hero.hp;
    wound(visit, yokai, state->units[yokai].hp - left, context);
    state->phase = state->side == SIDE_OURS && left ? WAR_RETORT_DUE : WAR_MOVING;
}

static gboolean is_cleared(const Visit *visit, int *stars)
{
    *stars = 1 + war_is_within_par(visit) + war_holds_most_towns(visit);
    return war_state(visit)->phase == WAR_WON;
}

const StageKind tactics_kind = {
    .id = "tactics",
    .load = load,
    .free_plan = (GDestroyNotify)war_free,
    .start = start,
    .act = act,
    .challenge = find_challenge,
    .after_fight = after_fight,
    .is_cleared = is_cleared,
    .archive = tactics_archive,
    .advise = tactics_advise,
};
