#include "dealer.h"

#include "decision.h"
#include "solver.h"

#include <string.h>

enum {
    WEAK_WORD_ODDS = 6,
    EXTRA_THEME_ODDS = 4,
    MAX_LEAD = 2,
    DECISION_TRIES = 48,
    LOTTERY_BITS = 48,
};

/* The aims that an answer misses. The higher the bit, the longer the aim is held to. The aim of
 * making gimmicks decisions needs the solver, so it is tried for among the answers that win here. */
typedef enum {
    MISS_OWN_TURN = 1 << 0,
    MISS_USUAL_GIVENS = 1 << 1,
    MISS_USUAL_LENGTH = 1 << 2, /* which a themed answer may */
    MISS_TWO_TILES = 1 << 3,
    MISS_RESTED = 1 << 4,
    MISS_NOT_THE_LAST = 1 << 5,
    MISS_THEME = 1 << 6,
    MISS_LENGTH = 1 << 7,
    MISS_OWN_RATION = 1 << 8,
} Miss;

typedef struct {
    Dealer *dealer;
    const Terms *terms;
    const Pool *pool;
    const Bag *bag;
    Table table;
    const Weakness *theme; /* that this row's answer should have, or NULL */
    gboolean wants_own;
} Round;

typedef struct {
    Entry *entry;
    Layout layout;
} Pick;

void deal_clear(Deal *deal)
{
    g_clear_pointer(&deal->answer, entry_unref);
}

static Terms with_answer(Terms terms, const Deal *deal)
{
    terms.answer = deal->answer->letters;
    return terms;
}

static gboolean is_word(const Weakness *weakness)
{
    return weakness->kind == WEAK_TO_WORD;
}

/* One of the targets' weaknesses that pass `test`, or NULL. */
static const Weakness *draw_weakness(const Terms *terms, gboolean (*test)(const Weakness *),
                                     Rng *rng)
{
    const Weakness *drawn = NULL;
    int seen = 0;
    for (int target = 0; target < terms->n_targets; target++)
        for (int i = 0; i < terms->targets[target]->count; i++)
            if (test(&terms->targets[target]->at[i]) && rng_one_in(rng, ++seen))
                drawn = &terms->targets[target]->at[i];
    return drawn;
}

/* How many rows ago a word was the answer, from 1; more than ANSWER_REST if it was not. */
static int age_of(const Dealer *dealer, const Letters *word)
{
    int age = 0;
    while (age < ANSWER_REST && !letters_equal(&dealer->recent[age], word))
        age++;
    return age + 1;
}

static Miss misses_by_kind(const Round *round, const Entry *entry)
{
    const Pool *pool = round->pool;
    if (pool->is_study)
        return 0;
    const int length = entry->letters.length;
    const gboolean themed = round->theme && weakness_is_theme_of(round->theme, entry);
    Miss misses = round->theme && !themed ? MISS_THEME : 0;
    if (length < pool->min_letters || length > pool->max_letters)
        misses |= themed && length > WORD_MIN_LETTERS ? MISS_USUAL_LENGTH : MISS_LENGTH;
    if (entry->own && round->dealer->rows_since_own < OWN_WORD_GAP)
        misses |= MISS_OWN_RATION;
    return misses | (entry->own != round->wants_own ? MISS_OWN_TURN : 0);
}

static guint64 score_of(Miss misses, guint64 ticket)
{
    return (guint64)misses << LOTTERY_BITS | ticket;
}

/* A lottery in which the lowest score wins: first by the aims missed, then by a weighted ticket.
 * Each stage can only raise a score, so the dearer ones run for few candidates. */
static Pick pick_from_pool(const Round *round)
{
    static const Miss by_fit[] = {0, MISS_USUAL_GIVENS, MISS_TWO_TILES};
    Rng *rng = &round->dealer->rng;
    Pick best = {0};
    guint64 best_score = G_MAXUINT64;

    for (guint i = 0; i < round->pool->candidates->len; i++) {
        const Candidate *candidate = &g_array_index(round->pool->candidates, Candidate, i);
        Miss misses = misses_by_kind(round, candidate->entry);
        if (score_of(misses, 0) >= best_score)
            continue;
        guint64 ticket = (rng_next(rng) >> 32) / candidate->weight;
        if (score_of(misses, ticket) >= best_score)
            continue;

        const int age = age_of(round->dealer, &candidate->entry->letters);
        if (age <= candidate->rest) {
            misses |= MISS_RESTED | (age == 1 ? MISS_NOT_THE_LAST : 0);
            ticket *= ANSWER_REST * ANSWER_REST / (age * age);
        }
        if (score_of(misses, ticket) >= best_score)
            continue;

        const Layout layout = layout_choose(&round->table, &candidate->entry->letters, rng);
        if (layout.fit == FIT_NONE || score_of(misses | by_fit[layout.fit], ticket) >= best_score)
            continue;
        best = (Pick){candidate->entry, layout};
        best_score = score_of(misses | by_fit[layout.fit], ticket);
    }
    return best;
}

static Deal realise(const Round *round, const Pick *pick)
{
    Deal deal = {.answer = entry_ref(pick->entry), .answer_start = pick->layout.start};
    layout_realise(&pick->layout, &round->table, &pick->entry->letters, round->bag,
                   &round->dealer->rng, &deal.row, &deal.hand, &deal.answer_play);
    return deal;
}

/* Now and then the answer is a word that an enemy is weak to, if it is fit and can be played. */
static Deal deal_weak_word(const Round *round)
{
    Dealer *dealer = round->dealer;
    const Weakness *weakness = draw_weakness(round->terms, is_word, &dealer->rng);
    if (!weakness || round->theme || round->pool->is_study ||
        !rng_one_in(&dealer->rng, WEAK_WORD_ODDS) || age_of(dealer, &weakness->word) == 1)
        return (Deal){0};

    g_autoptr(GPtrArray) entries = dictionary_homophones(round->terms->dictionary, &weakness->word);
    const Layout layout = layout_choose(&round->table, &weakness->word, &dealer->rng);
    for (guint i = 0; i < entries->len && layout.fit != FIT_NONE; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->tier >= TIER_COMMON && !(misses_by_kind(round, entry) & MISS_OWN_RATION))
            return realise(round, &(Pick){entry, layout});
    }
    return (Deal){0};
}

static void keep_lead(int *lead, gboolean met)
{
    *lead = CLAMP(*lead + (met ? 1 : -1), -MAX_LEAD, MAX_LEAD);
}

/* A deal with no answer if none can be played on this table. */
static Deal deal_from_pool(const Round *round)
{
    Dealer *dealer = round->dealer;
    const gboolean has_gimmicks = row_has_gimmicks(&round->table.gimmicks);
    int tries = dealer->decision_lead <= 0 ? DECISION_TRIES : 1;
    Pick pick = pick_from_pool(round);

    while (pick.entry) {
        Deal deal = realise(round, &pick);
        if (!has_gimmicks)
            return deal;
        const Terms terms = with_answer(*round->terms, &deal);
        const gboolean decides = row_asks_decision(&terms, &deal.row, &deal.hand);
        if (decides || --tries == 0) {
            keep_lead(&dealer->decision_lead, decides);
            return deal;
        }
        deal_clear(&deal);
        /* Trying many answers would lean a study list toward the words that suit the gimmicks. */
        if (round->pool->is_study)
            pick.layout = layout_choose(&round->table, &pick.entry->letters, &dealer->rng);
        else
            pick = pick_from_pool(round);
    }
    return (Deal){0};
}

static void lift_obstacles(Row *gimmicks)
{
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        cell_lift(&gimmicks->at[cell], GIMMICK_WALL);
        cell_lift(&gimmicks->at[cell], GIMMICK_SHIELD);
        cell_lift(&gimmicks->at[cell], GIMMICK_CHANGE);
    }
}

static Deal deal_somehow(Round *round)
{
    Deal deal = deal_weak_word(round);
    if (!deal.answer)
        deal = deal_from_pool(round);
    if (deal.answer)
        return deal;

    round->table.hand = (Hand){.count = HAND_TILES};
    deal = deal_from_pool(round);
    if (!deal.answer) {
        lift_obstacles(&round->table.gimmicks);
        deal = deal_from_pool(round);
        deal.gimmicks_lifted = TRUE;
    }
    deal.hand_redrawn = TRUE;
    return deal;
}

Deal dealer_deal(Dealer *dealer, const Terms *terms, const Pool *pool, const Bag *bag,
                 const Table *table)
{
    const Weakness *theme = draw_weakness(terms, weakness_is_theme, &dealer->rng);
    const gboolean wants_theme =
        dealer->theme_lead <= 0 || rng_one_in(&dealer->rng, EXTRA_THEME_ODDS);
    Round round = {dealer, terms, pool, bag, *table, .theme = wants_theme ? theme : NULL,
                   .wants_own = dealer->rows_since_own >= OWN_WORD_GAP};

    Deal deal = deal_somehow(&round);
    const Terms dealt = with_answer(*terms, &deal);
    deal.par = solve_par(&dealt, &deal.row, &deal.hand).total;

    memmove(&dealer->recent[1], &dealer->recent[0], sizeof dealer->recent - sizeof(Letters));
    dealer->recent[0] = deal.answer->letters;
    dealer->rows_since_own = deal.answer->own ? 0 : MIN(dealer->rows_since_own + 1, OWN_WORD_GAP);
    if (theme)
        keep_lead(&dealer->theme_lead, weakness_is_theme_of(theme, deal.answer));
    return deal;
}
