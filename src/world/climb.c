#include "climb.h"

G_STATIC_ASSERT(sizeof(ClimbState) <= STAGE_STATE_BYTES);

static ClimbState *state_of(Visit *visit)
{
    return (ClimbState *)visit->state;
}

static void load(Stage *stage, const Campaign *campaign, Ini *ini)
{
    stage->plan = climb_read(campaign, ini, stage->id);
}

static void start(Visit *visit, G_GNUC_UNUSED const StageContext *context)
{
    state_of(visit)->ascent = ascent_new(&climb_of(visit)->pagoda);
}

static ActionResult act(Visit *visit, const StageAction *action, const StageContext *context)
{
    ClimbState *state = state_of(visit);
    const Climb *climb = climb_of(visit);
    if (action->verb == CLIMB_STEP) {
        ascent_step(&state->ascent, &climb->pagoda, (ClimbKeys)action->subject, context->events);
        state->steps = MIN(state->steps + 1, (int)climb->replay->len);
        state->reached_top |= state->ascent.meets_guard;
    } else if (action->verb == CLIMB_RETURN) {
        ascent_return(&state->ascent);
        stage_report(context, (StageEvent){ASCENT_RETURNS, .at = state->ascent.haven});
    }
    state->is_fighting = action->verb == CLIMB_STAIRS || state->ascent.meets_guard;
    return state->is_fighting ? ACTION_TAKEN : ACTION_PASSING;
}

/* The kana gathered, and then as many basic ones as it takes to make a deck. */
static void build_deck(const Visit *visit, Challenge *challenge)
{
    const ClimbState *state = climb_state(visit);
    const Climb *climb = climb_of(visit);
    const int wanted = state->reached_top ? DECK_MIN_TILES : climb->basic.count;
    Deck *deck = &challenge->deck;
    for (int orb = 0; state->reached_top && orb < climb->kana.count; orb++)
        if (ascent_has_orb(&state->ascent, orb))
            deck->at[deck->count++] = climb->kana.at[orb];
    challenge->n_spirited = deck->count;
    for (int i = 0; deck->count < wanted; i++)
        if (deck_find(deck, climb->basic.at[i]) < 0)
            deck->at[deck->count++] = climb->basic.at[i];
}

static gboolean find_challenge(const Visit *visit, const Campaign *campaign, Difficulty difficulty,
                               Challenge *challenge)
{
    if (!climb_state(visit)->is_fighting)
        return FALSE;
    *challenge = stage_challenge(visit->stage, climb_of(visit)->fight, campaign, difficulty);
    build_deck(visit, challenge);
    return TRUE;
}

static void after_fight(Visit *visit, const Battle *battle, G_GNUC_UNUSED const Tally *tally,
                        G_GNUC_UNUSED const StageContext *context)
{
    ClimbState *state = state_of(visit);
    state->is_fighting = FALSE;
    state->has_won = battle->outcome == BATTLE_WON;
    if (!state->has_won)
        ascent_return(&state->ascent);
}

gboolean climb_is_thorough(const Visit *visit)
{
    const ClimbState *state = climb_state(visit);
    return state->reached_top && ascent_count_orbs(&state->ascent) == climb_of(visit)->kana.count;
}

gboolean climb_is_nimble(const Visit *visit)
{
    return climb_state(visit)->reached_top && !climb_state(visit)->ascent.was_singed;
}

static gboolean is_cleared(const Visit *visit, int *stars)
{
    *stars = 1 + climb_is_thorough(visit) + climb_is_nimble(visit);
    return climb_state(visit)->has_won;
}

static void archive_state(Archive *archive, Visit *visit)
{
    ClimbState *state = state_of(visit);
    archive_ascent(archive, &state->ascent, &climb_of(visit)->pagoda);
    archive_section(archive, "climb");
    archive_int(archive, "steps", &state->steps, 0, (int)climb_of(visit)->replay->len);
    archive_flag(archive, "reached-top", &state->reached_top);
    archive_flag(archive, "is-fighting", &state->is_fighting);
}

static StageAction advise(const Visit *visit, G_GNUC_UNUSED const StageContext *context)
{
    const ClimbState *state = climb_state(visit);
    const GByteArray *replay = climb_of(visit)->replay;
    if (state->reached_top || state->steps == (int)replay->len)
        return (StageAction){CLIMB_STAIRS};
    return (StageAction){CLIMB_STEP, replay->data[state->steps]};
}

const StageKind climb_kind = {
    .id = "climb",
    .load = load,
    .free_plan = (GDestroyNotify)climb_free,
    .start = start,
    .act = act,
    .challenge = find_challenge,
    .after_fight = after_fight,
    .is_cleared = is_cleared,
    .archive = archive_state,
    .advise = advise,
};
