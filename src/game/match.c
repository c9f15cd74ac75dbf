#include "match.h"

#include "answers.h"
#include "errors.h"
#include "run-archive.h"
#include "study.h"
#include "unlocked.h"

#include <glib/gi18n.h>

struct Match {
    Game *game;
    const Store *store;
    Dictionary *dictionary; /* of the row on the table */
    Dictionary *latest;     /* that the next row is dealt from */
    Pool *pool;             /* of `latest` */
    Run run;
    int rank;
    Desk desk;
    HomophoneRule rule;
    GPtrArray *chosen;
    Preview preview;
};

static Words words_of(const Match *match)
{
    return (Words){match->latest, match->pool};
}

static Terms terms_of(const Match *match)
{
    const Supplies supplies = run_supplies(&match->run, &(Words){match->dictionary});
    return battle_terms(&match->run.battle, &supplies);
}

/* Catches up with the player's words. If a study list has emptied, its last words go on serving. */
static gboolean refresh_words(Match *match, const RunOptions *options, GError **error)
{
    Dictionary *dictionary = game_dictionary(match->game, error);
    if (!dictionary)
        return FALSE;
    /* Words can be kept, and let go, with no change to the dictionary. */
    if (dictionary == match->latest && options->source != SOURCE_KEPT)
        return !match->pool->is_study || answers_reweigh(match->game, match->pool, error);

    Pool *pool = answers_pool(match->game, dictionary, options, match->pool ? NULL : error);
    if (!pool)
        return match->pool != NULL;
    g_clear_pointer(&match->pool, pool_free);
    g_clear_pointer(&match->latest, dictionary_unref);
    match->pool = pool;
    match->latest = dictionary_ref(dictionary);
    return TRUE;
}

static void refresh_preview(Match *match)
{
    const Draft *draft = &match->desk.now.draft;
    const Terms terms = terms_of(match);
    for (int cell = 0; cell < ROW_CELLS; cell++)
        if (draft->play.at[cell].letter)
            match->run.battle.hidden &= ~CELL_BIT(cell);
    preview_clear(&match->preview);
    preview_init(&match->preview, &match->run.battle, &terms, &draft->play, match->rule,
                 match->chosen, match->store);
}

static void lay_table(Match *match)
{
    const Deal *deal = &match->run.battle.deal;
    g_clear_pointer(&match->dictionary, dictionary_unref);
    match->dictionary = dictionary_ref(match->latest);
    g_ptr_array_set_size(match->chosen, 0);
    desk_reset(&match->desk, &deal->row, &deal->hand);
    refresh_preview(match);
}

/* Saves `next` and ends the transaction; only then does it become the match's run. */
static gboolean commit(Match *match, SqlTransaction *transaction, const Run *next, GError **error)
{
    int rank = 0;
    if (!saved_run_write(match->store, next, &rank, error) || !sql_commit(transaction, error))
        return FALSE;
    match->rank = rank;
    run_clear(&match->run);
    match->run = run_copy(next);
    return TRUE;
}

static gboolean save(Match *match, const Run *next, GError **error)
{
    g_autoptr(SqlTransaction) transaction = sql_begin(store_db(match->store), error);
    return transaction && commit(match, transaction, next, error);
}

static Match *match_new(Game *game, const RunOptions *options, GError **error)
{
    g_autoptr(Match) match = g_new0(Match, 1);
    match->game = game;
    match->chosen = entry_array_new();
    match->store = game_store(game, error);
    return match->store && refresh_words(match, options, error) ? g_steal_pointer(&match) : NULL;
}

Match *match_start(Game *game, const RunOptions *options, guint64 seed, GError **error)
{
    g_autoptr(Match) match = match_new(game, options, error);
    if (!match)
        return NULL;
    Letters recent[ANSWER_REST];
    saved_run_recent_answers(match->store, recent);
    const Words words = words_of(match);
    g_auto(Run) run = run_start(game_circuit(game), options, seed, &words, recent);
    if (!save(match, &run, error))
        return NULL;
    lay_table(match);
    return g_steal_pointer(&match);
}

Match *match_resume(Game *game, RunKind kind, GError **error)
{
    GError *failure = NULL;
    g_autofree char *snapshot = saved_run_snapshot(game, kind, &failure);
    if (!snapshot) {
        g_propagate_error(error, failure ? failure
                                         : g_error_new_literal(NM_ERROR, NM_ERROR_NOT_FOUND,
                                                               _("No run is saved")));
        return NULL;
    }
    Run run;
    if (!run_peek(snapshot, game_circuit(game), &run, error))
        return NULL;
    Match *match = match_new(game, &run.options, error);
    if (!match)
        return NULL;
    const Words words = words_of(match);
    run_resume(&run, snapshot, &words);
    match->run = run;
    lay_table(match);
    return match;
}

void match_free(Match *match)
{
    preview_clear(&match->preview);
    g_ptr_array_unref(match->chosen);
    desk_clear(&match->desk);
    run_clear(&match->run);
    g_clear_pointer(&match->pool, pool_free);
    g_clear_pointer(&match->latest, dictionary_unref);
    g_clear_pointer(&match->dictionary, dictionary_unref);
    g_free(match);
}

const Run *match_run(const Match *match)
{
    return &match->run;
}

const Desk *match_desk(const Match *match)
{
    return &match->desk;
}

const Preview *match_preview(const Match *match)
{
    return &match->preview;
}

const Dictionary *match_dictionary(const Match *match)
{
    return match->dictionary;
}

int match_rank(const Match *match)
{
    return match->rank;
}

void match_set_homophone_rule(Match *match, HomophoneRule rule)
{
    match->rule = rule;
    refresh_preview(match);
}

void match_edit(Match *match, const Draft *draft)
{
    desk_edit(&match->desk, draft);
    refresh_preview(match);
}

gboolean match_type(Match *match, Letter letter)
{
    const Terms terms = terms_of(match);
    const gboolean typed = desk_type(&match->desk, &terms, letter);
    refresh_preview(match);
    return typed;
}

gboolean match_undo(Match *match)
{
    const gboolean undone = desk_undo(&match->desk);
    refresh_preview(match);
    return undone;
}

void match_choose_entry(Match *match, Entry *entry)
{
    g_ptr_array_add(match->chosen, entry_ref(entry));
    refresh_preview(match);
}

gboolean match_hint(Match *match, GError **error)
{
    g_auto(Run) next = run_copy(&match->run);
    battle_take_hint(&next.battle);
    if (!save(match, &next, error))
        return FALSE;
    const Deal *deal = &next.battle.deal;
    Draft draft = match->desk.now.draft;
    draft_copy_tiles(&draft, &deal->answer_play, hint_cells(next.battle.hint, deal));
    match_edit(match, &draft);
    return TRUE;
}

void turn_free(Turn *turn)
{
    battle_clear(&turn->before);
    preview_clear(&turn->preview);
    g_array_unref(turn->events);
    review_clear(&turn->review);
    dictionary_unref(turn->dictionary);
    g_free(turn);
}

static Turn *turn_new(const Match *match, gboolean passes)
{
    const Battle *battle = &match->run.battle;
    const Terms terms = terms_of(match);
    Turn *turn = g_new0(Turn, 1);
    turn->before = battle_copy(battle);
    turn->draft = passes ? draft_new(&battle->deal.row, &battle->deal.hand) : match->desk.now.draft;
    preview_init(&turn->preview, battle, &terms, &turn->draft.play, match->rule, match->chosen,
                 match->store);
    turn->events = g_array_new(FALSE, FALSE, sizeof(Event));
    turn->review = review_turn(&terms, &battle->deal, battle->hint, &turn->preview.judged);
    turn->dictionary = dictionary_ref(match->dictionary);
    return turn;
}

/* Unlocks the turn's words, and in Study notes how its answer went. */
static gboolean learn_from(const Match *match, const Turn *turn, Tally *tally, GError **error)
{
    const gint64 now = g_get_real_time() / G_USEC_PER_SEC;
    for (int i = 0; i < turn->preview.judged.n_hits; i++) {
        tally->new_words += turn->preview.is_new[i];
        if (!unlocked_add(match->store, turn->preview.entries[i], now, error))
            return FALSE;
    }
    const gboolean missed = !turn->review.found_answer || turn->review.hint > HINT_CLUE;
    return !match->pool->is_study || study_grade(match->store, turn->review.answer, missed, error);
}

static Turn *play_turn(Match *match, gboolean passes, GError **error)
{
    g_autoptr(Turn) turn = turn_new(match, passes);
    g_auto(Run) next = run_copy(&match->run);
    const Supplies supplies = run_supplies(&next, &(Words){match->dictionary});
    if (!battle_play(&next.battle, &supplies, passes ? NULL : &turn->draft.play, turn->events)) {
        fail(error, _("The row holds no word yet"));
        return NULL;
    }
    tally_turn(&next.tally, &turn->preview.judged, turn->preview.entries, turn->review.stars);

    g_autoptr(SqlTransaction) transaction = sql_begin(store_db(match->store), error);
    if (!transaction || !learn_from(match, turn, &next.tally, error) ||
        !refresh_words(match, &next.options, error))
        return NULL;
    const Words words = words_of(match);
    if (next.battle.outcome == BATTLE_GOING)
        run_deal(&next, &words);
    if (!commit(match, transaction, &next, error))
        return NULL;
    lay_table(match);
    return g_steal_pointer(&turn);
}

Turn *match_cast(Match *match, GError **error)
{
    return play_turn(match, FALSE, error);
}

Turn *match_pass(Match *match, GError **error)
{
    return play_turn(match, TRUE, error);
}

gboolean match_next_fight(Match *match, GError **error)
{
    g_return_val_if_fail(match->run.battle.outcome == BATTLE_WON, FALSE);
    if (!refresh_words(match, &match->run.options, error))
        return FALSE;
    g_auto(Run) next = run_copy(&match->run);
    const Words words = words_of(match);
    run_next_fight(&next, &words);
    if (!save(match, &next, error))
        return FALSE;
    lay_table(match);
    return TRUE;
}

gboolean match_give_up(Match *match, GError **error)
{
    g_return_val_if_fail(match->run.battle.outcome != BATTLE_LOST, FALSE);
    g_auto(Run) next = run_copy(&match->run);
    next.fight = run_fights_won(&next);
    next.battle.outcome = BATTLE_LOST;
    return save(match, &next, error);
}
