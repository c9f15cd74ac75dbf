/* Dealing from a deck: where tiles come from, and that the dealer keeps its promises. */
#include "dealer.h"
#include "pieces.h"

#define USUAL_DECK "いうんかしくきこたつとり"

typedef struct {
    int long_answers;
    int themed;
    int redrawn;
    int returns; /* of the used tiles */
} Counts;

static Deck deck_of(const char *text)
{
    Deck deck = {0};
    for (; *text; text = g_utf8_next_char(text))
        deck.at[deck.count++] = letter_from_hiragana(g_utf8_get_char(text));
    return deck;
}

static void assert_takes(Deck *deck, Letter letter)
{
    g_assert_cmpint(deck_find(deck, letter), >=, 0);
    deck_take(deck, letter);
}

/* Keeps a pile of its own by the rule, and holds each new tile to it. Says if the used returned. */
static gboolean follow_pile(const Deck *deck, Deck *pile, const Hand *kept, const Deal *deal)
{
    Deck new_tiles = {0};
    Deck used = *deck;
    for (int slot = 0; slot < HAND_TILES; slot++) {
        assert_takes(&used, deal->hand.at[slot].letter);
        if (!kept->at[slot].letter)
            new_tiles.at[new_tiles.count++] = deal->hand.at[slot].letter;
    }
    const gboolean outlasts = pile->count > new_tiles.count;
    const Deck *fewer = outlasts ? &new_tiles : pile;
    for (int i = 0; i < fewer->count && !deal->hand_redrawn; i++)
        assert_takes(outlasts ? pile : &new_tiles, fewer->at[i]);
    if (!outlasts || deal->hand_redrawn)
        *pile = used;
    return !outlasts;
}

static Deal deal_next(Dealer *dealer, const ScoringContext *scoring, const Pool *pool,
                      const Bag *bag, Table *table)
{
    Deal deal = dealer_deal(dealer, scoring, pool, bag, table);
    Judgement judged;
    judge(scoring, &deal.row, &deal.answer_play, &judged);
    g_assert_nonnull(judgement_find(&judged, &deal.answer->letters));
    g_assert_cmpint(deal.answer->rating, ==, RATING_CLEAN);
    table->hand = deal.hand;
    g_assert_true(hand_take(&table->hand, &deal.answer_play));
    return deal;
}

static Counts deal_rows(const char *tiles, const char *gimmicks, int rows)
{
    const ScoringContext scoring = scoring_of(real_dictionary(), "theme:food");
    g_autoptr(Pool) pool = pool_new(scoring.dictionary, DIFFICULTY_NORMAL);
    Bag bag = bag_new(scoring.dictionary);
    bag.deck = deck_of(tiles);
    Dealer dealer = {rng_new(1, 0)};
    Table table = {gimmicks_of(gimmicks), .hand = hand_of("")};
    Deck pile = {0};
    Counts counts = {0};
    for (int row = 0; row < rows; row++) {
        const Hand kept = table.hand;
        g_auto(Deal) deal = deal_next(&dealer, &scoring, pool, &bag, &table);
        counts.returns += follow_pile(&bag.deck, &pile, &kept, &deal);
        counts.long_answers += deal.answer->letters.length >= 5;
        counts.themed += (deal.answer->themes & THEME_BIT(THEME_FOOD)) != 0;
        counts.redrawn += deal.hand_redrawn;
    }
    return counts;
}

static void test_tiles_return_when_the_rest_are_drawn(void)
{
    static const char *const decks[] = {USUAL_DECK, USUAL_DECK "はよまらさあーす",
                                        "ををぬぬへむるねれわそも", "いいいいううううんんんん"};
    for (gsize i = 0; i < G_N_ELEMENTS(decks); i++) {
        g_assert_cmpint(deal_rows(decks[i], "", 40).returns, >=, 3);
        g_assert_cmpint(deal_rows(decks[i], "3:change=? 6:shield=2 7:wall=1", 20).returns, >=, 2);
    }
}

static void test_aims_hold_with_the_smallest_deck(void)
{
    const Counts counts = deal_rows(USUAL_DECK, "", 100);
    g_assert_cmpint(counts.themed, >=, 50);
    g_assert_cmpint(counts.long_answers, >=, 80);
    g_assert_cmpint(counts.redrawn, ==, 0);
}

static void test_useless_deck_is_lent_tiles(void)
{
    g_autoptr(Dictionary) dictionary = dictionary_with_own("かたつむり たまごやき", "");
    g_autoptr(Pool) pool = pool_new(dictionary, DIFFICULTY_NORMAL);
    Bag bag = bag_new(dictionary);
    bag.deck = deck_of("をををををををををををを");
    const ScoringContext scoring = scoring_of(dictionary, NULL);
    Dealer dealer = {rng_new(1, 0)};
    Table table = {.hand = hand_of("")};
    g_auto(Deal) deal = deal_next(&dealer, &scoring, pool, &bag, &table);
    g_assert_true(deal.hand_redrawn);
    g_assert_false(deal.gimmicks_lifted);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/deck/tiles-return", test_tiles_return_when_the_rest_are_drawn);
    g_test_add_func("/deck/aims-hold", test_aims_hold_with_the_smallest_deck);
    g_test_add_func("/deck/useless", test_useless_deck_is_lent_tiles);
    return g_test_run();
}
