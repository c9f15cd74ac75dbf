/* A match that plays a Daily. Each row is a bout of one turn, against a yōkai with no weakness that
 * loses an HP for each point of power, and has as many as par. */
#include "daily.h"

#include "daily-deal.h"
#include "errors.h"
#include "match-mode.h"

#include <glib/gi18n.h>

/* What stays the same all through. Reference-counted, as turns that have been played point into it.
 */
typedef struct {
    const RunConfig *config;
    const Area *area;
    DailyDeals deals;
    Yokai guests[DAILY_ROWS];
    Bag bag;
    char *title;
} DailySetup;

typedef struct {
    DailySetup *setup;
    DailyResult result;
    Battle battle;
    Tally tally; /* of this row alone */
} DailyState;

static void setup_clear(gpointer data)
{
    DailySetup *setup = data;
    daily_deals_clear(&setup->deals);
    g_free(setup->title);
}

static DailySetup *setup_new(Game *game, const Dictionary *dictionary, Day day, Day today)
{
    DailySetup *setup = g_rc_box_new0(DailySetup);
    const RunConfig *config = setup->config = game_run_config(game);
    setup->area = &g_array_index(config->areas, Area, day % config->areas->len);
    setup->deals = daily_deal(dictionary->lexicon, day);
    setup->bag = bag_new(dictionary);
    setup->title = g_strdup(day == today ? _("Daily") : day_text(day).text);

    const GPtrArray *locals = setup->area->yokai;
    for (int i = 0; i < DAILY_ROWS; i++) {
        Yokai *guest = &setup->guests[i];
        const gint64 par = setup->deals.at[i].par;
        *guest = *(const Yokai *)locals->pdata[(day / config->areas->len + i) % locals->len];
        guest->kind.fighter = (Fighter){{par, .defence = config->pack->hero.stats.attack}, par};
        guest->kind.weaknesses.count = 0;
        guest->kind.opening = NULL;
    }
    return setup;
}

static void begin_row(DailyState *state)
{
    const DailySetup *setup = state->setup;
    const int place = state->result.played;
    const EnemyKind *guest = &setup->guests[place].kind;
    Battle *battle = &state->battle;
    battle_clear(battle);
    *battle = battle_new(&setup->config->pack->hero, DIFFICULTY_NORMAL,
                         (guint64)state->result.day * DAILY_ROWS + place);
    battle->is_bout = TRUE;
    battle_begin(battle, &(Wave){{{guest, guest->fighter}}, 1}, 1);
    battle->turn = place + 1;
    battle->deal = setup->deals.at[place];
    battle->hint = state->result.marks[place].hints;
    entry_ref(battle->deal.answer);
    state->tally = (Tally){0};
}

static gpointer copy_state(gconstpointer data)
{
    DailyState *state = g_memdup2(data, sizeof *state);
    g_rc_box_acquire(state->setup);
    state->battle = battle_copy(&state->battle);
    return state;
}

static void free_state(gpointer data)
{
    DailyState *state = data;
    battle_clear(&state->battle);
    g_rc_box_release_full(state->setup, setup_clear);
    g_free(state);
}

static FightParts parts_of(gpointer data)
{
    DailyState *state = data;
    return (FightParts){&state->battle, &state->setup->bag, &state->tally};
}

static MatchInfo info_of(gconstpointer state)
{
    const DailySetup *setup = ((const DailyState *)state)->setup;
    return (MatchInfo){
        .pack = setup->config->pack,
        .title = setup->title,
        .background = setup->area->background,
        .guide_art = setup->config->guide_art,
        .n_rows = DAILY_ROWS,
    };
}

static void end_turn(gpointer data, G_GNUC_UNUSED const WordSource *words)
{
    DailyState *state = data;
    const Tally *tally = &state->tally;
    state->result.marks[state->result.played++] =
        (DailyMark){(int)state->battle.hint, tally->stars, tally->best_strike,
                    state->battle.deal.par, tally->leaned_on_own_words};
    if (!daily_is_over(&state->result)) {
        begin_row(state);
        return;
    }
    /* However the last row went, the Daily has been seen through. */
    state->battle.outcome = BATTLE_WON;
    state->battle.turn = DAILY_ROWS;
}

static gboolean write_state(gpointer data, const Store *store,
                            G_GNUC_UNUSED const WordSource *words, GError **error)
{
    DailyState *state = data;
    if (!daily_is_over(&state->result))
        state->result.marks[state->result.played].hints = (int)state->battle.hint;
    return daily_results_write(store, &state->result, error);
}

static const MatchMode mode = {copy_state, free_state, parts_of, info_of, end_turn, write_state};

static gboolean read_open_day(Game *game, Day day, Day today, DailyResult *result, GError **error)
{
    const Store *store = game_store(game, error);
    if (!store || !daily_results_read(store, day, result, error))
        return FALSE;
    if (daily_is_over(result))
        return fail(error, _("The Daily of %s has been played"), day_text(day).text);
    if (result->begun)
        return TRUE;
    result->begun = TRUE;
    result->on_the_day = day == today;
    return day <= today || fail(error, _("The Daily of %s is still to come"), day_text(day).text);
}

/* Another edition of the dictionary may lack a word of the lists. */
static gboolean lend_missing_answers(Match *match, const DailyDeals *deals, GError **error)
{
    for (int i = 0; i < DAILY_ROWS; i++) {
        Entry *answer = deals->at[i].answer;
        if (!dictionary_lookup(match_words(match).dictionary, &answer->letters).tier &&
            !match_lend_word(match, answer, error))
            return FALSE;
    }
    return TRUE;
}

Match *daily_enter(Game *game, Day day, Day today, GError **error)
{
    DailyResult result;
    if (!read_open_day(game, day, today, &result, error))
        return NULL;
    g_autoptr(Match) match = match_new(game, &mode, &(RunOptions){DIFFICULTY_NORMAL}, error);
    if (!match)
        return NULL;
    DailyState *state = g_new0(DailyState, 1);
    state->setup = setup_new(game, match_words(match).dictionary, day, today);
    state->result = result;
    begin_row(state);
    if (!lend_missing_answers(match, &state->setup->deals, error)) {
        free_state(state);
        return NULL;
    }
    return match_save(match, state, error) ? g_steal_pointer(&match) : NULL;
}

const DailyResult *match_daily(const Match *match)
{
    const DailyState *state = match_state(match, &mode);
    return state ? &state->result : NULL;
}
