/* A match that plays one fight of an adventure. */
#include "adventure-private.h"

#include "collecting.h"
#include "errors.h"
#include "journey-archive.h"
#include "match-mode.h"

#include <glib/gi18n.h>

typedef struct {
    Adventure *adventure;
    guint64 changes; /* the adventure's, when this was its journey */
    Journey shown;   /* stays in the fight once that is over, for the screen to show its end */
    Journey saved;   /* has then gone on */
    GArray *events;  /* of its going on */
} FightState;

static FightState *state_new(Adventure *adventure, guint64 changes, Journey journey)
{
    FightState *state = g_new0(FightState, 1);
    state->adventure = adventure_ref(adventure);
    state->changes = changes;
    state->shown = journey;
    state->events = g_array_new(FALSE, FALSE, sizeof(StageEvent));
    return state;
}

static gpointer copy_state(gconstpointer data)
{
    const FightState *state = data;
    return state_new(state->adventure, state->changes, journey_copy(&state->shown));
}

static void free_state(gpointer data)
{
    FightState *state = data;
    g_array_unref(state->events);
    journey_clear(&state->saved);
    journey_clear(&state->shown);
    adventure_unref(state->adventure);
    g_free(state);
}

static FightParts parts_of(gpointer state)
{
    Journey *journey = &((FightState *)state)->shown;
    return (FightParts){&journey->battle, &journey->bag, &journey->tally};
}

static MatchInfo info_of(gconstpointer state)
{
    const Journey *journey = &((const FightState *)state)->shown;
    return (MatchInfo){
        .pack = journey->campaign->pack,
        .title = journey->stage_state.stage->name,
        .background = journey->encounter.background,
        .guide_art = journey->campaign->guide_art,
        .stand_in = journey->encounter.stand_in_look,
    };
}

static void end_turn(gpointer state, const WordSource *words)
{
    journey_end_turn(&((FightState *)state)->shown, words);
}

static gboolean write_state(gpointer data, const Store *store, const WordSource *words,
                            GError **error)
{
    FightState *state = data;
    if (state->changes != state->adventure->changes)
        return fail(error, _("The adventure has gone on without this fight"));
    state->shown.words_collected = collecting_count(state->adventure->game);
    state->saved = journey_copy(&state->shown);
    if (state->saved.battle.outcome != BATTLE_GOING)
        journey_leave_fight(&state->saved, words, state->events);
    return slot_write(store, state->adventure->slot, &state->saved, error);
}

static void hand_over(gpointer data)
{
    FightState *state = data;
    adventure_adopt(state->adventure, &state->saved, state->events);
    /* A fight that is over cannot be written again. */
    if (state->shown.battle.outcome == BATTLE_GOING)
        state->changes = state->adventure->changes;
}

static const MatchMode mode = {copy_state, free_state,  parts_of, info_of,
                               end_turn,   write_state, hand_over};

Match *adventure_fight(Adventure *adventure, GError **error)
{
    g_return_val_if_fail(adventure->journey.phase == PHASE_FIGHT, NULL);
    const RunOptions options = {adventure->journey.difficulty, SOURCE_LISTS};
    g_autoptr(Match) match = match_new(adventure->game, &mode, &options, error);

    /* By way of its snapshot, which deals again if the answer has since left the dictionary. */
    g_autofree char *snapshot = journey_save(&adventure->journey);
    Journey journey;
    if (!match || !journey_peek(snapshot, adventure->campaign, &journey, error))
        return NULL;
    const WordSource words = match_words(match);
    journey_resume(&journey, snapshot, &words);
    match_take_state(match, state_new(adventure, adventure->changes, journey));
    return g_steal_pointer(&match);
}
