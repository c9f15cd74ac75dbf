#include "tactics.h"

#include "stage.h"
#include "tactics-aims.h"
#include "tactics-board.h"

static WarState *state_of(StageState *stage_state)
{
    return (WarState *)stage_state->data;
}

static void report(const StageState *stage_state, TacticsEventKind kind, int unit, gint64 amount,
                   const StageContext *context)
{
    stage_report(context, (StageEvent){(int)kind, unit, unit_of(stage_state, unit)->at, amount});
}

static void load(Stage *stage, const Campaign *campaign, Ini *ini)
{
    stage->plan = war_read(campaign, ini, stage->id);
}

static void rest(StageState *stage_state, int index, const StageContext *context)
{
    Unit *unit = &state_of(stage_state)->units[index];
    if (war_terrain(war_of(stage_state), unit->at) != TERRAIN_TOWN ||
        unit_could_capture(stage_state, index, unit->at))
        return;
    const gint64 most = unit_kind(stage_state, index)->fighter.stats.hp;
    const gint64 healed = MIN(MAX(most * HEAL_PERCENT / 100, 1), most - unit->hp);
    unit->hp += healed;
    if (healed)
        report(stage_state, TACTICS_UNIT_HEALS, index, healed, context);
}

static void begin_turn(StageState *stage_state, Team team, const StageContext *context)
{
    WarState *state = state_of(stage_state);
    state->team = team;
    state->turn += team == TEAM_OURS;
    stage_report(context, (StageEvent){TACTICS_TURN_BEGINS, team});
    for (int i = 0; i < war_of(stage_state)->n_units; i++) {
        state->units[i].from = state->units[i].at;
        state->units[i].is_done = FALSE;
        if (unit_serves(stage_state, i, team))
            rest(stage_state, i, context);
    }
}

static void start(StageState *stage_state, const StageContext *context)
{
    const War *war = war_of(stage_state);
    WarState *state = state_of(stage_state);
    *state = (WarState){.level = context->party->hero.level, .cast.vocabulary = TIER_BEGINNER};
    for (int i = 0; i < war->n_units; i++)
        state->units[i] = (Unit){war->units[i].at, .hp = war->units[i].kind->fighter.stats.hp};
    for (int i = 0; i < war->n_sites; i++)
        state->owners[i] = war->sites[i].owner;
    begin_turn(stage_state, TEAM_OURS, context);
}

static void lose(StageState *stage_state, const StageContext *context)
{
    state_of(stage_state)->phase = WAR_LOST;
    stage_report(context, (StageEvent){STAGE_LOST});
}

static void end_turn(StageState *stage_state, const StageContext *context)
{
    const WarState *state = war_state(stage_state);
    if (state->team == TEAM_OURS && state->turn == war_of(stage_state)->last_turn)
        lose(stage_state, context);
    else
        begin_turn(stage_state, team_facing(state->team), context);
}

static void wound(StageState *stage_state, int index, gint64 damage, const StageContext *context)
{
    Unit *unit = &state_of(stage_state)->units[index];
    unit->hp = MAX(unit->hp - damage, 0);
    if (damage)
        report(stage_state, TACTICS_UNIT_IS_HIT, index, damage, context);
}

static Fighter fighter_of(const StageState *stage_state, Team team, const Campaign *campaign,
                          Difficulty difficulty)
{
    return unit_fighter(stage_state, war_state(stage_state)->clash[team], campaign, difficulty);
}

static void cast_for_yokai(StageState *stage_state, const StageContext *context)
{
    WarState *state = state_of(stage_state);
    const int yokai = state->clash[TEAM_THEIRS];
    const int target = state->clash[TEAM_OURS];
    const Fighter caster =
        fighter_of(stage_state, TEAM_THEIRS, context->campaign, context->difficulty);
    const Fighter struck =
        fighter_of(stage_state, TEAM_OURS, context->campaign, context->difficulty);
    state->cast = yokai_cast(&caster, unit_kind(stage_state, yokai)->vocabulary, context->words,
                             context->rng);
    state->cast.damage = roll_damage(&caster, &struck, state->cast.power, context->rng);
    stage_report(context, (StageEvent){TACTICS_YOKAI_CASTS, yokai, state->units[target].at});
    wound(stage_state, target, state->cast.damage, context);

    state->phase = state->team == TEAM_THEIRS && state->units[target].hp ? WAR_ROW_DUE : WAR_MOVING;
    if (!war_player_stands(stage_state))
        lose(stage_state, context);
}

static gboolean move(StageState *stage_state, int unit, const Routes *routes, Spot to,
                     const StageContext *context)
{
    if (!unit_can_stop(stage_state, unit, routes, to))
        return FALSE;
    g_autoptr(GArray) path = routes_path(routes, to);
    for (guint i = 0; i < path->len; i++) {
        state_of(stage_state)->units[unit].at = g_array_index(path, Stride, i).to;
        report(stage_state, TACTICS_UNIT_STEPS, unit, 0, context);
    }
    return path->len > 0;
}

static gboolean order_move(StageState *stage_state, int unit, Spot to, const StageContext *context)
{
    if (!unit_can_move(stage_state, unit))
        return FALSE;
    g_autoptr(Routes) routes = unit_routes(stage_state, unit);
    return move(stage_state, unit, routes, to, context);
}

static gboolean go_back(StageState *stage_state, int unit, const StageContext *context)
{
    if (!unit_can_return(stage_state, unit))
        return FALSE;
    state_of(stage_state)->units[unit].at = unit_of(stage_state, unit)->from;
    report(stage_state, TACTICS_UNIT_RETURNS, unit, 0, context);
    return TRUE;
}

static gboolean attack(StageState *stage_state, int unit, Spot at, const StageContext *context)
{
    WarState *state = state_of(stage_state);
    const int target = war_unit_at(stage_state, at);
    if (!unit_can_attack(stage_state, unit, target))
        return FALSE;
    state->units[unit].is_done = TRUE;
    state->clash[state->team] = unit;
    state->clash[team_facing(state->team)] = target;
    if (state->team == TEAM_OURS)
        state->phase = WAR_ROW;
    else
        cast_for_yokai(stage_state, context);
    return TRUE;
}

static gboolean occupy(StageState *stage_state, int unit, const StageContext *context)
{
    WarState *state = state_of(stage_state);
    if (!unit_can_occupy(stage_state, unit))
        return FALSE;
    const Spot at = state->units[unit].at;
    state->units[unit].is_done = TRUE;
    state->owners[war_site_at(war_of(stage_state), at)] = state->team;
    report(stage_state, TACTICS_UNIT_OCCUPIES, unit, 0, context);
    if (spots_equal(at, war_of(stage_state)->castles[TEAM_THEIRS]))
        state->phase = WAR_WON;
    else if (spots_equal(at, war_of(stage_state)->castles[TEAM_OURS]))
        lose(stage_state, context);
    return TRUE;
}

/* Carries out an order for either team. Returns FALSE if the rules refuse it. */
static gboolean obey(StageState *stage_state, const StageAction *action,
                     const StageContext *context)
{
    const int unit = action->subject;
    switch (action->verb) {
    case TACTICS_MOVE:
        return order_move(stage_state, unit, action->at, context);
    case TACTICS_RETURN:
        return go_back(stage_state, unit, context);
    case TACTICS_ATTACK:
        return attack(stage_state, unit, action->at, context);
    case TACTICS_OCCUPY:
        return occupy(stage_state, unit, context);
    case TACTICS_WAIT:
        if (!unit_is_ready(stage_state, unit))
            return FALSE;
        state_of(stage_state)->units[unit].is_done = TRUE;
        return TRUE;
    case TACTICS_END_TURN:
        end_turn(stage_state, context);
        return TRUE;
    default:
        return FALSE;
    }
}

static void play_for_computer(StageState *stage_state, int unit, const StageContext *context)
{
    g_autoptr(Routes) routes = unit_routes(stage_state, unit);
    const Intent intent = unit_intent(stage_state, unit, routes);
    move(stage_state, unit, routes, intent.to, context);
    const StageAction deed = unit_final_action(stage_state, unit, intent.aim);
    obey(stage_state, &deed, context);
}

static void proceed(StageState *stage_state, const StageContext *context)
{
    WarState *state = state_of(stage_state);
    if (state->phase == WAR_ROW_DUE)
        state->phase = WAR_ROW;
    else if (state->phase == WAR_COUNTERATTACK_DUE)
        cast_for_yokai(stage_state, context);
    else if (state->phase == WAR_LOST)
        start(stage_state, context);
    else if (war_next_unit(stage_state) != NO_UNIT)
        play_for_computer(stage_state, war_next_unit(stage_state), context);
    else
        end_turn(stage_state, context);
}

static ActionResult act(StageState *stage_state, const StageAction *action,
                        const StageContext *context)
{
    if (war_awaits_orders(stage_state))
        return obey(stage_state, action, context) ? ACTION_TAKEN : ACTION_REFUSED;
    if (action->verb != TACTICS_PROCEED)
        return ACTION_REFUSED;
    proceed(stage_state, context);
    /* The computer's moves need no save each, because after a crash it makes them again. */
    return war_state(stage_state)->phase == WAR_MOVING &&
                   war_state(stage_state)->team == TEAM_THEIRS
               ? ACTION_PASSING
               : ACTION_TAKEN;
}

static gboolean find_encounter(const StageState *stage_state, const Campaign *campaign,
                               Difficulty difficulty, Encounter *encounter)
{
    const WarState *state = war_state(stage_state);
    if (state->phase != WAR_ROW)
        return FALSE;
    const Enemy enemy = {&unit_kind(stage_state, state->clash[TEAM_THEIRS])->yokai->kind,
                         fighter_of(stage_state, TEAM_THEIRS, campaign, difficulty)};
    *encounter = (Encounter){
        .id = stage_state->stage->id,
        .waves = {{{enemy}, 1}},
        .n_waves = 1,
        .background = stage_state->stage->background,
        .music = fight_music(enemy.kind->is_boss),
        .stand_in = fighter_of(stage_state, TEAM_OURS, campaign, difficulty),
        .stand_in_look = &unit_kind(stage_state, state->clash[TEAM_OURS])->look,
        .mode = MODE_SKIRMISH,
    };
    return TRUE;
}

static void after_fight(StageState *stage_state, const Battle *battle,
                        G_GNUC_UNUSED const Tally *tally, const StageContext *context)
{
    WarState *state = state_of(stage_state);
    const int yokai = state->clash[TEAM_THEIRS];
    const gint64 left = battle_wave(battle)->at[0].fighter.hp;
    state->units[state->clash[TEAM_OURS]].hp = battle->hero.fighter.hp;
    wound(stage_state, yokai, state->units[yokai].hp - left, context);
    state->phase = state->team == TEAM_OURS && left ? WAR_COUNTERATTACK_DUE : WAR_MOVING;
}

static gboolean is_cleared(const StageState *stage_state, int *stars)
{
    *stars = 1 + war_is_within_par(stage_state) + war_holds_most_towns(stage_state);
    return war_state(stage_state)->phase == WAR_WON;
}

static void archive_unit(Archive *archive, Unit *unit, const War *war, int index)
{
    archive_section(archive, "unit %d", index + 1);
    archive_spot(archive, "at", &unit->at, &war->land);
    archive_spot(archive, "from", &unit->from, &war->land);
    archive_int64(archive, "hp", &unit->hp, 0, war->units[index].kind->fighter.stats.hp);
    archive_flag(archive, "done", &unit->is_done);
}

static gboolean makes_sense(const StageState *stage_state)
{
    const WarState *state = war_state(stage_state);
    for (int i = 0; i < war_of(stage_state)->n_units; i++)
        if (state->units[i].hp && war_unit_at(stage_state, state->units[i].at) != i)
            return FALSE;
    return state->phase == WAR_MOVING || state->phase == WAR_LOST ||
           (unit_serves(stage_state, state->clash[TEAM_OURS], TEAM_OURS) &&
            unit_serves(stage_state, state->clash[TEAM_THEIRS], TEAM_THEIRS));
}

static void archive_state(Archive *archive, StageState *stage_state)
{
    WarState *state = (WarState *)stage_state->data;
    const War *war = war_of(stage_state);
    archive_section(archive, "war");
    /* A war that is won is over, so that phase is never saved. */
    state->phase = archive_value(archive, "phase", state->phase, WAR_MOVING, WAR_LOST);
    state->team = archive_value(archive, "side", state->team, TEAM_OURS, TEAM_THEIRS);
    archive_int(archive, "turn", &state->turn, 1, war->last_turn);
    archive_int(archive, "level", &state->level, 1, MAX_LEVEL);
    archive_int(archive, "our-fighter", &state->clash[TEAM_OURS], 0, war->n_units - 1);
    archive_int(archive, "their-fighter", &state->clash[TEAM_THEIRS], 0, war->n_units - 1);
    for (int i = 0; i < war->n_sites; i++) {
        g_autofree char *key = g_strdup_printf("owner-%d", i + 1);
        state->owners[i] = archive_value(archive, key, state->owners[i], TEAM_OURS, TEAM_NEITHER);
    }
    for (int i = 0; i < war->n_units; i++)
        archive_unit(archive, &state->units[i], war, i);
    archive_yokai_cast(archive, &state->cast);
    if (!makes_sense(stage_state))
        archive_invalidate(archive);
}

const StageKind tactics_kind = {
    .id = "tactics",
    .load = load,
    .free_plan = (GDestroyNotify)war_free,
    .start = start,
    .act = act,
    .encounter = find_encounter,
    .after_fight = after_fight,
    .is_cleared = is_cleared,
    .archive = archive_state,
    .advise = tactics_advise,
};
