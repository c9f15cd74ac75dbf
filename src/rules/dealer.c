#include "dealer.h"

#include "decision.h"
#include "shortlist.h"
#include "solver.h"

#include <string.h>

enum {
    WEAK_WORD_ODDS = 6,
    EXTRA_THEME_ODDS = 4,
    MAX_LEAD = 2,
    DECISION_TRIES = 2 * SHORTLIST_LENGTH,
};

typedef struct {
    Dealer *dealer;
    const Terms *terms;
    const Pool *pool;
    const Bag *bag;
    Table table;
    const Weakness *theme; /* that this row's answer should have, or NULL */
} Round;

void deal_clear(Deal *deal)
{
    g_clear_pointer(&deal->answer, entry_unref);
}

static Terms with_answer(Terms terms, const Deal *deal)
{
    terms.answer = deal->answer->letters;
    return terms;
}

static gboolean own_is_due(const Dealer *dealer)
{
    return dealer->rows_since_own >= OWN_WORD_GAP;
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
        !rng_one_in(&dealer->rng, WEAK_WORD_ODDS) ||
        letters_equal(&dealer->recent[0], &weakness->word))
        return (Deal){0};

    g_autoptr(GPtrArray) entries = dictionary_homophones(round->terms->dictionary, &weakness->word);
    const Layout layout = layout_choose(&round->table, &weakness->word, &dealer->rng);
    for (guint i = 0; i < entries->len && layout.fit != FIT_NONE; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->tier >= TIER_COMMON && (!entry->own || own_is_due(dealer)))
            return realise(round, &(Pick){entry, layout});
    }
    return (Deal){0};
}

static gboolean asks_decision(const Round *round, const Deal *deal)
{
    const Terms terms = with_answer(*round->terms, deal);
    return row_asks_decision(&terms, &deal->row, &deal->hand);
}

/* The first deal from the list whose gimmicks are a decision, or else one of its first word. */
static Deal seek_decision(const Round *round, Shortlist *list)
{
    for (int attempt = 0; attempt < DECISION_TRIES; attempt++) {
        Pick *pick = &list->at[attempt % list->count];
        if (attempt >= list->count)
            pick->layout = layout_choose(&round->table, &pick->entry->letters, &round->dealer->rng);
        Deal deal = realise(round, pick);
        if (asks_decision(round, &deal))
            return deal;
        deal_clear(&deal);
    }
    return realise(round, &list->at[0]);
}

/* A deal with no answer if none can be played on this table. */
static Deal deal_from_pool(const Round *round)
{
    Dealer *dealer = round->dealer;
    const Wishes wishes = {round->pool, &round->table, dealer->recent, round->theme,
                           own_is_due(dealer)};
    const gboolean seeks = dealer->decision_lead <= 0 && row_has_gimmicks(&round->table.gimmicks);
    /* Trying many answers would lean a study list toward the words that suit the gimmicks. */
    const int wanted = seeks && !round->pool->is_study ? SHORTLIST_LENGTH : 1;

    Shortlist list = shortlist_draw(&wishes, wanted, &dealer->rng);
    if (!list.count)
        return (Deal){0};
    return seeks ? seek_decision(round, &list) : realise(round, &list.at[0]);
}

static void lift_obstacles(Row *gimmicks)
{
    for (Cell *cell = gimmicks->at; cell < gimmicks->at + ROW_CELLS; cell++)
        *cell = (Cell){.spike = cell->spike, .shock = cell->shock};
}

static Deal deal_somehow(Round *round)
{
    Deal deal = deal_weak_word(round);
    if (!deal.answer)
        deal = deal_from_pool(round);
    if (deal.answer)
        return deal;

    round->table.hand = (Hand){.count = HAND_TILES};
    round->table.pile = round->bag->deck;
    deal = deal_from_pool(round);
    if (!deal.answer && round->table.pile.count) {
        /* A deck that can write no answer at all is lent tiles from the bag. */
        round->table.pile = (Deck){0};
        deal = deal_from_pool(round);
    }
    if (!deal.answer) {
        lift_obstacles(&round->table.gimmicks);
        deal = deal_from_pool(round);
        deal.gimmicks_lifted = TRUE;
    }
    deal.hand_redrawn = TRUE;
    return deal;
}

static void ready_pile(Round *round)
{
    Table *table = &round->table;
    table->pile = round->dealer->pile;
    deck_turn_over(&round->bag->deck, &table->pile, &table->hand);
    for (Tile *tile = table->hand.at; tile < table->hand.at + table->hand.count; tile++)
        if (deck_find(&round->bag->deck, tile->letter) >= 0)
            *tile = bag_tile(round->bag, tile->letter);
}

static Deck pile_left(const Table *table, const Hand *dealt)
{
    Deck pile = table->pile;
    for (int slot = 0; slot < dealt->count; slot++)
        if (!table->hand.at[slot].letter)
            deck_take(&pile, dealt->at[slot].letter);
    return pile;
}

static void keep_lead(int *lead, gboolean met)
{
    *lead = CLAMP(*lead + (met ? 1 : -1), -MAX_LEAD, MAX_LEAD);
}

static void remember(const Round *round, const Deal *deal, const Weakness *theme)
{
    Dealer *dealer = round->dealer;
    memmove(&dealer->recent[1], &dealer->recent[0], sizeof dealer->recent - sizeof(Letters));
    dealer->recent[0] = deal->answer->letters;
    dealer->pile = pile_left(&round->table, &deal->hand);
    dealer->rows_since_own = deal->answer->own ? 0 : MIN(dealer->rows_since_own + 1, OWN_WORD_GAP);
    if (theme)
        keep_lead(&dealer->theme_lead, weakness_is_theme_of(theme, deal->answer));
    if (row_has_gimmicks(&deal->row))
        keep_lead(&dealer->decision_lead, asks_decision(round, deal));
}

Deal dealer_deal(Dealer *dealer, const Terms *terms, const Pool *pool, const Bag *bag,
                 const Table *table)
{
    if (!pool->candidates->len)
        return (Deal){0};
    const Weakness *theme = draw_weakness(terms, weakness_is_theme, &dealer->rng);
    const gboolean wants_theme =
        dealer->theme_lead <= 0 || rng_one_in(&dealer->rng, EXTRA_THEME_ODDS);
    Round round = {dealer, terms, pool, bag, *table, wants_theme ? theme : NULL};

    ready_pile(&round);
    Deal deal = deal_somehow(&round);
    g_assert(deal.answer);
    const Terms dealt = with_answer(*terms, &deal);
    deal.par = solve_par(&dealt, &deal.row, &deal.hand).total;
    remember(&round, &deal, theme);
    return deal;
}
