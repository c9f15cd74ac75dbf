/* The dealer's two promises, its four aims, and the order in which those give way. */
#include "dealer.h"
#include "notation.h"
#include "pieces.h"
#include "solver.h"

/* Rows follow on as in a fight in which every answer is played. */
typedef struct {
    Dictionary *dictionary;
    Pool *pool;
    Bag bag;
    ScoringContext scoring;
    Dealer dealer;
    Table table;
    Deal deal;
} Sitting;

static void sitting_clear(Sitting *sitting)
{
    deal_clear(&sitting->deal);
    pool_free(sitting->pool);
    dictionary_unref(sitting->dictionary);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sitting, sitting_clear)

/* Takes the dictionary. */
static Sitting sit_with(Dictionary *dictionary, Difficulty difficulty, const char *enemies)
{
    Sitting sitting = {dictionary,
                       pool_new(dictionary, difficulty),
                       bag_new(dictionary),
                       scoring_of(dictionary, enemies),
                       .dealer = {rng_new(1, 0)},
                       .table.hand = hand_of("")};
    sitting.scoring.favours_answer = difficulty_rules(difficulty)->guides;
    return sitting;
}

static Sitting sit(Difficulty difficulty, const char *enemies)
{
    return sit_with(dictionary_ref(real_dictionary()), difficulty, enemies);
}

static void assert_table_kept(const Table *table, const Deal *deal)
{
    for (int slot = 0; slot < HAND_TILES; slot++) {
        const Letter kept = deal->hand_redrawn ? NO_LETTER : table->hand.at[slot].letter;
        g_assert_cmpint(deal->hand.at[slot].letter, !=, NO_LETTER);
        g_assert_true(!kept || deal->hand.at[slot].letter == kept);
    }
    for (Gimmick gimmick = 0; gimmick < N_GIMMICKS && !deal->gimmicks_lifted; gimmick++)
        g_assert_cmpint(row_cells_with(&deal->row, gimmick), ==,
                        row_cells_with(&table->gimmicks, gimmick));
    /* Parsing refuses a shield with no letter, and a change that is given or not drawn. */
    g_autofree char *text = row_to_string(&deal->row);
    g_assert_true(row_parse(text, &(Row){0}, NULL));
}

/* Deals, and holds the deal to all that is always so. */
static const Deal *deal_next(Sitting *sitting)
{
    Deal *deal = &sitting->deal;
    deal_clear(deal);
    sitting->scoring.soft_walls = sitting->table.soft_walls;
    *deal = dealer_deal(&sitting->dealer, &sitting->scoring, sitting->pool, &sitting->bag,
                        &sitting->table);
    g_assert_cmpint(deal->answer->rating, ==, RATING_CLEAN);
    assert_table_kept(&sitting->table, deal);

    Judgement judged;
    sitting->scoring.answer = deal->answer->letters;
    judge(&sitting->scoring, &deal->row, &deal->answer_play, &judged);
    const Hit *hit = judgement_find(&judged, &deal->answer->letters);
    g_assert_true(hit && hit->power > 0);
    g_assert_cmpint(deal->par, ==, solve_par(&sitting->scoring, &deal->row, &deal->hand).total);

    sitting->table.hand = deal->hand;
    g_assert_true(hand_take(&sitting->table.hand, &deal->answer_play));
    return deal;
}

static void test_plain_rows(gconstpointer data)
{
    const Difficulty difficulty = GPOINTER_TO_INT(data);
    const gboolean is_learner = difficulty == DIFFICULTY_LEARNER;
    g_auto(Sitting) sitting = sit(difficulty, NULL);
    Letters answers[250];
    int three_givens = 0;
    for (int i = 0; i < (int)G_N_ELEMENTS(answers); i++) {
        const Deal *deal = deal_next(&sitting);
        answers[i] = deal->answer->letters;
        g_assert_cmpint(deal->answer->tier, >=, is_learner ? TIER_BEGINNER : TIER_EVERYDAY);
        g_assert_cmpint(answers[i].length, >=, is_learner ? 3 : 5);
        g_assert_cmpint(answers[i].length, <=, is_learner ? 4 : 7);
        g_assert_cmpint(play_count_tiles(&deal->answer_play), >=, 2);
        g_assert_false(deal->hand_redrawn);
        for (int earlier = MAX(0, i - 100); earlier < i; earlier++)
            g_assert_false(letters_equal(&answers[earlier], &answers[i]));
        three_givens += __builtin_popcount(row_empty_cells(&deal->row)) == 4;
    }
    g_assert_cmpint(three_givens, >=, 225);
}

static void test_any_gimmicks_any_hand(void)
{
    g_auto(Sitting) sitting = sit(DIFFICULTY_NORMAL, "theme:food,word:ねこ | length:7");
    Rng rng = rng_new(1, 1);
    for (int round = 0; round < 120; round++) {
        sitting.table.gimmicks = (Row){0};
        sitting.table.soft_walls = round % 5 == 0;
        for (int i = 0; i < round % 12; i++) {
            const Gimmick gimmick = rng_range(&rng, 0, N_GIMMICKS - 1);
            const int amount = gimmick == GIMMICK_CHANGE   ? rng_range(&rng, 0, N_LETTERS)
                               : gimmick == GIMMICK_WEAKEN ? 50 * rng_range(&rng, 1, 2)
                                                           : rng_range(&rng, 1, 4);
            cell_put(&sitting.table.gimmicks.at[rng_range(&rng, 0, ROW_CELLS - 1)], gimmick,
                     amount);
        }
        const Deal *deal = deal_next(&sitting);
        if (round % 3 == 0) /* a pass, which leaves no tile to replace */
            sitting.table.hand = deal->hand;
    }
}

static void test_gimmicks_are_decisions(void)
{
    static const char *const gimmicks[] = {"3:shield=2", "3:wall=2",   "2:spike=5",
                                           "1:shock=2",  "4:change=?", "2:weaken=70"};
    for (gsize i = 0; i < G_N_ELEMENTS(gimmicks); i++) {
        g_test_message("%s", gimmicks[i]);
        g_auto(Sitting) sitting = sit(DIFFICULTY_NORMAL, NULL);
        sitting.table.gimmicks = gimmicks_of(gimmicks[i]);
        int decisions = 0;
        for (int row = 0; row < 180; row++) {
            const Deal *deal = deal_next(&sitting);
            decisions += row_asks_decision(&sitting.scoring, &deal->row, &deal->hand);
        }
        g_assert_cmpint(decisions, >=, 60);
    }
}

static void test_what_a_decision_is(void)
{
    static const struct {
        const char *row;
        gboolean is_decision;
    } cases[] = {
        {"ね[weaken=19]__た___", FALSE}, {"ね__た[weaken=10]___", FALSE},
        {"ね__た[weaken=20]___", TRUE},  {"ね[weaken=50]__た[weaken=50]___", FALSE},
        {"ね__た[spike=5]___", TRUE},    {"ね[spike=3]__た[spike=5]___", FALSE},
        {"ね[shock=5]__た___", FALSE},
    };
    g_autoptr(Dictionary) dictionary = dictionary_of("ねこ たこ");
    const ScoringContext scoring = scoring_of(dictionary, NULL);
    const Hand hand = hand_of("こいいいいいい");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].row);
        const Row row = row_of(cases[i].row);
        g_assert_cmpint(row_asks_decision(&scoring, &row, &hand), ==, cases[i].is_decision);
    }
}

static void test_half_have_the_theme(gconstpointer data)
{
    g_auto(Sitting) sitting = sit(GPOINTER_TO_INT(data), NULL);
    for (Theme theme = 0; theme < N_THEMES; theme++) {
        g_autofree char *enemy = g_strconcat("theme:", theme_id(theme), NULL);
        g_test_message("%s", enemy);
        sitting.scoring = scoring_of(sitting.dictionary, enemy);
        sitting.dealer.theme_lead = 0;
        int themed = 0;
        for (int row = 0; row < 20; row++)
            themed += entry_has_theme(deal_next(&sitting)->answer, theme_id(theme));
        g_assert_cmpint(themed, >=, 10);
    }
}

static int count_answers(Sitting *sitting, int rows, const char *reading)
{
    int count = 0;
    for (int row = 0; row < rows; row++)
        count += g_str_equal(deal_next(sitting)->answer->reading, reading);
    return count;
}

static void test_weak_word_now_and_then(void)
{
    g_auto(Sitting) sitting = sit(DIFFICULTY_NORMAL, "word:きゅうり");
    const int count = count_answers(&sitting, 100, "きゅうり");
    g_assert_cmpint(count, >=, 4);
    g_assert_cmpint(count, <=, 25);
}

static void test_weak_word_the_hand_cannot_make(void)
{
    g_auto(Sitting) sitting = sit(DIFFICULTY_NORMAL, "word:きゅうり");
    for (int row = 0; row < 30; row++) {
        sitting.table.hand = hand_of("あかしたんこと");
        g_assert_cmpstr(deal_next(&sitting)->answer->reading, !=, "きゅうり");
        g_assert_false(sitting.deal.hand_redrawn);
    }
}

static void test_never_grim_or_unknown(void)
{
    g_auto(Sitting) sitting =
        sit_with(dictionary_of("ひまわり !ひとごろし:food ?ひともし:food"), DIFFICULTY_NORMAL,
                 "theme:food | word:ひとごろし,word:ぽよよ");
    g_assert_cmpint(count_answers(&sitting, 40, "ひまわり"), ==, 40);
}

static void test_wall_in_the_middle(void)
{
    g_auto(Sitting) sitting = sit(DIFFICULTY_NORMAL, NULL);
    sitting.table.gimmicks = gimmicks_of("4:wall=9");
    for (int row = 0; row < 20; row++) {
        g_assert_cmpint(deal_next(&sitting)->answer->letters.length, ==, 4);
        g_assert_false(sitting.deal.hand_redrawn);
    }
    sitting.table.soft_walls = TRUE;
    g_assert_cmpint(deal_next(&sitting)->answer->letters.length, >=, 5);
}

static void test_hand_of_nu(void)
{
    g_auto(Sitting) real = sit(DIFFICULTY_NORMAL, NULL);
    real.table.hand = hand_of("ぬぬぬぬぬぬぬ");
    g_assert_false(deal_next(&real)->hand_redrawn);

    g_auto(Sitting) small = sit_with(dictionary_of("さくらんぼ いぬ"), DIFFICULTY_NORMAL, NULL);
    small.table.hand = hand_of("ぬぬぬぬぬぬぬ");
    g_assert_cmpstr(deal_next(&small)->answer->reading, ==, "いぬ");
    g_assert_false(small.deal.hand_redrawn);

    small.table.hand = hand_of("ををををををを");
    g_assert_cmpstr(deal_next(&small)->answer->reading, ==, "さくらんぼ");
    g_assert_true(small.deal.hand_redrawn);
}

static void test_no_room_for_any_word(void)
{
    g_auto(Sitting) sitting = sit(DIFFICULTY_NORMAL, NULL);
    sitting.table.gimmicks = gimmicks_of("2:weaken=100 4:weaken=100 6:weaken=100 1:spike=3");
    g_assert_true(deal_next(&sitting)->gimmicks_lifted);
    g_assert_cmpint(sitting.deal.row.at[0].spike, ==, 3);
}

static void test_order_of_giving_way(void)
{
    static const struct {
        const char *words;
        const char *hand;
        const char *answer;
    } cases[] = {
        /* Each time さくらんぼ was the answer two rows ago, and the row is due for food. */
        {"さくらんぼ:food たまごやき:food", "", "たまごやき"},
        {"さくらんぼ:food たまご:food", "", "たまご"},
        {"さくらんぼ:food かたつむり", "", "さくらんぼ"},
        {"さくらんぼ ひまわり", "", "さくらんぼ"},
        {"たまごやき:food かたつむり", "たかつむりぬぬ", "たまごやき"}, /* with one tile */
        {"はんばーぐ:food かたつむり", "たつむりぬぬぬ", "かたつむり"},
        {"はんばーぐ:food ひまわり かたつむり", "ひまわぬぬぬぬ", "ひまわり"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Sitting) sitting =
            sit_with(dictionary_of(cases[i].words), DIFFICULTY_NORMAL, "theme:food");
        sitting.dealer.recent[1] = letters_of("さくらんぼ");
        sitting.table.hand = hand_of(cases[i].hand);
        g_assert_cmpstr(deal_next(&sitting)->answer->reading, ==, cases[i].answer);
        g_assert_false(sitting.deal.hand_redrawn);
    }
}

static void test_own_words_are_rationed(void)
{
    g_auto(Sitting) mixed = sit_with(dictionary_with_own("かたつむり", "ぽよよんぽ:food"),
                                     DIFFICULTY_NORMAL, "theme:food,word:ぽよよんぽ");
    const int count = count_answers(&mixed, 50, "ぽよよんぽ");
    g_assert_cmpint(count, >=, 5);
    g_assert_cmpint(count, <=, 10);

    g_auto(Sitting) only_own =
        sit_with(dictionary_with_own("?ねこ ?いぬ たこ", "ぽよよ"), DIFFICULTY_LEARNER, NULL);
    g_assert_cmpint(count_answers(&only_own, 5, "ぽよよ"), ==, 5);
}

static void test_empty_pool(void)
{
    g_auto(Sitting) sitting = sit_with(dictionary_of("ねこ"), DIFFICULTY_LEARNER, "theme:food");
    g_auto(Deal) deal =
        dealer_deal(&sitting.dealer, &sitting.scoring, sitting.pool, &sitting.bag, &sitting.table);
    g_assert_null(deal.answer);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (Difficulty difficulty = 0; difficulty < N_DIFFICULTIES; difficulty++) {
        const char *id = difficulty_rules(difficulty)->id;
        g_autofree char *plain = g_strconcat("/dealer/plain-rows/", id, NULL);
        g_autofree char *themed = g_strconcat("/dealer/half-have-the-theme/", id, NULL);
        g_test_add_data_func(plain, GINT_TO_POINTER(difficulty), test_plain_rows);
        g_test_add_data_func(themed, GINT_TO_POINTER(difficulty), test_half_have_the_theme);
    }
    g_test_add_func("/dealer/any-gimmicks-any-hand", test_any_gimmicks_any_hand);
    g_test_add_func("/dealer/gimmicks-are-decisions", test_gimmicks_are_decisions);
    g_test_add_func("/dealer/what-a-decision-is", test_what_a_decision_is);
    g_test_add_func("/dealer/weak-word-now-and-then", test_weak_word_now_and_then);
    g_test_add_func("/dealer/weak-word-the-hand-cannot-make", test_weak_word_the_hand_cannot_make);
    g_test_add_func("/dealer/never-grim-or-unknown", test_never_grim_or_unknown);
    g_test_add_func("/dealer/wall-in-the-middle", test_wall_in_the_middle);
    g_test_add_func("/dealer/hand-of-nu", test_hand_of_nu);
    g_test_add_func("/dealer/no-room-for-any-word", test_no_room_for_any_word);
    g_test_add_func("/dealer/order-of-giving-way", test_order_of_giving_way);
    g_test_add_func("/dealer/own-words-are-rationed", test_own_words_are_rationed);
    g_test_add_func("/dealer/empty-pool", test_empty_pool);
    return g_test_run();
}
