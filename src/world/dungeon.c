#include "dungeon.h"

#include "dungeon-ways.h"
#include "romaji.h"
#include "text.h"

G_STATIC_ASSERT(sizeof(DungeonState) <= STAGE_STATE_BYTES);

static DungeonState *state_of(Visit *visit)
{
    return (DungeonState *)visit->state;
}

static ThingKind kind_of(const Visit *visit, int thing)
{
    return dungeon_of(visit)->things[thing].kind;
}

int dungeon_thing_at(const Visit *visit, Spot spot)
{
    const DungeonState *state = dungeon_state(visit);
    for (int i = 0; i < dungeon_of(visit)->n_things; i++) {
        if (!spots_equal(state->places[i], spot))
            continue;
        if (!state->done[i] ||
            (kind_of(visit, i) != THING_YOKAI && kind_of(visit, i) != THING_DOOR))
            return i;
    }
    return NO_THING;
}

gboolean dungeon_is_chasing(const Visit *visit, int thing)
{
    const DungeonState *state = dungeon_state(visit);
    const int across = state->places[thing].x - state->hero.x;
    const int down = state->places[thing].y - state->hero.y;
    return kind_of(visit, thing) == THING_YOKAI && !state->done[thing] &&
           across * across + down * down <= CHASE_RADIUS * CHASE_RADIUS;
}

int dungeon_count(const Visit *visit, ThingKind kind, int *done)
{
    int count = 0;
    *done = 0;
    for (int i = 0; i < dungeon_of(visit)->n_things; i++) {
        count += kind_of(visit, i) == kind;
        *done += kind_of(visit, i) == kind && dungeon_state(visit)->done[i];
    }
    return count;
}

static void send_all_home(Visit *visit)
{
    DungeonState *state = state_of(visit);
    const Dungeon *dungeon = dungeon_of(visit);
    state->hero = state->haven;
    for (int i = 0; i < dungeon->n_things; i++) {
        state->places[i] = dungeon->things[i].at;
        state->done[i] &= kind_of(visit, i) != THING_SHRINE;
    }
}

static void start(Visit *visit, G_GNUC_UNUSED const StageContext *context)
{
    state_of(visit)->haven = dungeon_of(visit)->entrance;
    state_of(visit)->foe = NO_THING;
    send_all_home(visit);
}

static void load(Stage *stage, const Campaign *campaign, Ini *ini)
{
    g_autofree char *path = g_strdup_printf("maps/%s.txt", stage->id);
    stage->plan = dungeon_read(campaign, ini, path);
    if (!stage->plan)
        return;
    Visit visit = {stage};
    start(&visit, NULL);
    dungeon_check_ways(&visit, campaign->pack, path);
}

static ActionResult give_chase(Visit *visit, const StageContext *context)
{
    DungeonState *state = state_of(visit);
    state->steps = (state->steps + 1) % CHASE_BREATH;
    for (int i = 0; state->steps && i < dungeon_of(visit)->n_things; i++) {
        const Spot to =
            dungeon_is_chasing(visit, i) ? dungeon_chase_step(visit, i) : state->places[i];
        if (spots_equal(to, state->places[i]))
            continue;
        if (spots_equal(to, state->hero)) {
            state->foe = i;
            return ACTION_TAKEN;
        }
        state->places[i] = to;
        stage_report(context, (StageEvent){DUNGEON_YOKAI_MOVES, i, to});
    }
    return ACTION_PASSING;
}

static void pray(Visit *visit, int shrine, const StageContext *context)
{
    DungeonState *state = state_of(visit);
    Fighter *hero = &context->party->hero;
    const gint64 healed = state->done[shrine] ? 0 : fighter_heal(hero, hero->stats.hp);
    state->done[shrine] |= healed > 0;
    state->haven = state->hero;
    stage_report(context,
                 (StageEvent){DUNGEON_SHRINE_HEALS, shrine, state->places[shrine], healed});
}

static ActionResult meet(Visit *visit, int index, const StageContext *context)
{
    DungeonState *state = state_of(visit);
    const Thing *thing = &dungeon_of(visit)->things[index];
    switch (thing->kind) {
    case THING_YOKAI:
        state->foe = index;
        break;
    case THING_CHEST:
        if (state->done[index])
            return ACTION_PASSING;
        state->done[index] = TRUE;
        stage_report(context, (StageEvent){DUNGEON_CHEST_OPENS, index, thing->at});
        stage_give(context, thing->reward);
        break;
    case THING_SHRINE:
        pray(visit, index, context);
        break;
    case THING_DOOR:
        stage_report(context, (StageEvent){DUNGEON_DOOR_ASKS, index, thing->at});
        break;
    case THING_STAIRS:
        state->hero = thing->leads_to;
        stage_report(context, (StageEvent){DUNGEON_HERO_MOVES, index, thing->at});
        stage_report(context, (StageEvent){DUNGEON_HERO_CLIMBS, index, state->hero});
        break;
    case THING_EXIT:
        state->hero = thing->at;
        state->done[index] = TRUE;
        stage_report(context, (StageEvent){DUNGEON_HERO_MOVES, index, thing->at});
        break;
    }
    return ACTION_TAKEN;
}

static ActionResult step(Visit *visit, Direction direction, const StageContext *context)
{
    DungeonState *state = state_of(visit);
    const Spot to = spot_beside(state->hero, direction);
    const int thing = dungeon_thing_at(visit, to);
    state->facing = direction;
    if (thing != NO_THING)
        return meet(visit, thing, context);
    if (!dungeon_is_walkable(dungeon_of(visit), to))
        return ACTION_PASSING;
    state->hero = to;
    stage_report(context, (StageEvent){DUNGEON_HERO_MOVES, NO_THING, to});
    return give_chase(visit, context);
}

static gboolean opens(const Thing *door, const char *text, const Dictionary *dictionary,
                      Refusal *refusal)
{
    g_autofree char *typed = g_utf8_make_valid(text, -1);
    g_autofree char *kana = romaji_to_kana(text_strip(typed), NULL);
    Letters word;
    *refusal = REFUSAL_NOT_KANA;
    if (!letters_fold(kana, &word))
        return FALSE;
    const WordFacts facts = dictionary_lookup(dictionary, &word);
    *refusal = facts.tier ? REFUSAL_OTHER_THEME : REFUSAL_NO_WORD;
    return (facts.themes & THEME_BIT(door->theme)) != 0;
}

static ActionResult say(Visit *visit, const char *text, const StageContext *context)
{
    DungeonState *state = state_of(visit);
    const int index = dungeon_thing_at(visit, spot_beside(state->hero, state->facing));
    if (index == NO_THING || kind_of(visit, index) != THING_DOOR)
        return ACTION_REFUSED;
    const Thing *door = &dungeon_of(visit)->things[index];
    Refusal refusal = REFUSAL_NOT_KANA;
    if (!opens(door, text, context->words->dictionary, &refusal)) {
        stage_report(context, (StageEvent){DUNGEON_DOOR_STAYS, index, door->at, refusal});
        return ACTION_REFUSED;
    }
    state->done[index] = TRUE;
    stage_report(context, (StageEvent){DUNGEON_DOOR_OPENS, index, door->at});
    return ACTION_TAKEN;
}

static ActionResult act(Visit *visit, const StageAction *action, const StageContext *context)
{
    switch (action->verb) {
    case DUNGEON_STEP:
        return step(visit, action->subject, context);
    case DUNGEON_SAY:
        return say(visit, action->text, context);
    default:
        return give_chase(visit, context);
    }
}

static gboolean find_challenge(const Visit *visit, const Campaign *campaign, Difficulty difficulty,
                               Challenge *challenge)
{
    const int foe = dungeon_state(visit)->foe;
    if (foe == NO_THING)
        return FALSE;
    *challenge =
        stage_challenge(visit->stage, dungeon_of(visit)->things[foe].fight, campaign, difficulty);
    return TRUE;
}

static void after_fight(Visit *visit, const Battle *battle, G_GNUC_UNUSED const Tally *tally,
                        const StageContext *context)
{
    DungeonState *state = state_of(visit);
    state->done[state->foe] = battle->outcome == BATTLE_WON;
    state->foe = NO_THING;
    if (battle->outcome == BATTLE_WON)
        return;
    state->was_defeated = TRUE;
    send_all_home(visit);
    stage_report(context, (StageEvent){DUNGEON_HERO_WAKES, NO_THING, state->hero});
}

static gboolean all_are_done(const Visit *visit, ThingKind kind)
{
    int done = 0;
    const int count = dungeon_count(visit, kind, &done);
    return done == count;
}

gboolean dungeon_is_looted(const Visit *visit)
{
    return all_are_done(visit, THING_CHEST);
}

gboolean dungeon_is_swept(const Visit *visit)
{
    return all_are_done(visit, THING_YOKAI) && !dungeon_state(visit)->was_defeated;
}

static gboolean is_cleared(const Visit *visit, int *stars)
{
    int exits_taken = 0;
    dungeon_count(visit, THING_EXIT, &exits_taken);
    *stars = 1 + dungeon_is_looted(visit) + dungeon_is_swept(visit);
    return exits_taken > 0;
}

static void archive_state(Archive *archive, Visit *visit)
{
    DungeonState *state = state_of(visit);
    const Dungeon *dungeon = dungeon_of(visit);
    archive_section(archive, "dungeon");
    archive_spot(archive, "hero", &state->hero, &dungeon->grid);
    archive_spot(archive, "haven", &state->haven, &dungeon->grid);
    state->facing = archive_value(archive, "facing", state->facing, 0, N_DIRECTIONS - 1);
    archive_int(archive, "steps", &state->steps, 0, CHASE_BREATH - 1);
    archive_int(archive, "foe", &state->foe, NO_THING, dungeon->n_things - 1);
    archive_flag(archive, "was-defeated", &state->was_defeated);
    if (state->foe != NO_THING && kind_of(visit, state->foe) != THING_YOKAI)
        archive_spoil(archive);
    for (int i = 0; i < dungeon->n_things; i++) {
        archive_section(archive, "thing %d", i + 1);
        archive_spot(archive, "place", &state->places[i], &dungeon->grid);
        archive_flag(archive, "done", &state->done[i]);
    }
}

static gboolean offers(const Stage *stage, const Spirit *spirit)
{
    const Dungeon *dungeon = stage->plan;
    for (int i = 0; i < dungeon->n_things; i++)
        if (dungeon->things[i].kind == THING_CHEST &&
            reward_holds(dungeon->things[i].reward, spirit))
            return TRUE;
    return FALSE;
}

const StageKind dungeon_kind = {
    .id = "dungeon",
    .load = load,
    .free_plan = (GDestroyNotify)dungeon_free,
    .start = start,
    .act = act,
    .challenge = find_challenge,
    .after_fight = after_fight,
    .is_cleared = is_cleared,
    .archive = archive_state,
    .advise = dungeon_advise,
    .offers = offers,
};
