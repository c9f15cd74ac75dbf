/* The Daily: what it deals, playing it once, the streak and the text to share. */
#include "collecting.h"
#include "daily-deal.h"
#include "daily.h"
#include "fixtures.h"
#include "notation.h"
#include "player.h"

#include <string.h>

static Day day_of(const char *text)
{
    Day day = 0;
    g_assert_true(day_parse(text, &day, NULL));
    return day;
}

static void test_dates(void)
{
    static const char *const same[] = {"2028-02-29", "2028/2/29", " ２０２８－０２－２９\n"};
    static const char *const bad[] = {"",           "2027-02-29", "2026-13-01",  "2026-00-10",
                                      "0000-01-01", "29-02-2028", "2026-03-14x", "\xff"};
    for (gsize i = 0; i < G_N_ELEMENTS(same); i++)
        g_assert_cmpstr(day_text(day_of(same[i])).text, ==, "2028-02-29");
    g_assert_cmpuint(day_of("2027-01-01"), ==, day_of("2026-12-31") + 1);
    for (gsize i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(day_parse(bad[i], &(Day){0}, &error));
        g_assert_nonnull(strstr(error->message, "is not a date"));
    }
}

static char *deal_text(const Deal *deal)
{
    g_autofree char *row = row_to_string(&deal->row);
    g_autofree char *hand = hand_to_string(&deal->hand);
    g_autofree char *play = play_to_string(&deal->answer_play, &deal->row);
    return g_strjoin(" ", row, hand, play, deal->answer->reading, NULL);
}

static void assert_same_deal(const Deal *a, const Deal *b)
{
    g_autofree char *first = deal_text(a);
    g_autofree char *second = deal_text(b);
    g_assert_cmpstr(first, ==, second);
    g_assert_cmpint(a->par, ==, b->par);
}

static void assert_fair(const Deal *deal)
{
    static const Weaknesses none;
    const ScoringContext scoring = {real_dictionary(), TIER_EVERYDAY, .targets = {&none},
                                    .n_targets = 1};
    Hand hand = deal->hand;
    Judgement judged;
    judge(&scoring, &deal->row, &deal->answer_play, &judged);
    g_assert_cmpint(hand.count, ==, HAND_TILES);
    g_assert_true(hand_take(&hand, &deal->answer_play));
    g_assert_nonnull(judgement_find(&judged, &deal->answer->letters));
    g_assert_cmpint(deal->answer->letters.length, >=, 5);
    g_assert_cmpint(deal->par, >=, judged.total);
    g_assert_cmpint(deal->answer->rating, ==, RATING_CLEAN);
    g_assert_cmpstr(deal->answer->meaning, !=, "");
}

static void test_a_hundred_days_are_fair_and_never_repeat(void)
{
    g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < 100; i++) {
        g_auto(DailyDeals) deals = daily_deal(real_dictionary()->lexicon, day_of("2027-01-01") + i);
        for (const Deal *deal = deals.at; deal < deals.at + DAILY_ROWS; deal++) {
            assert_fair(deal);
            g_assert_true(g_hash_table_add(answers, letters_to_string(&deal->answer->letters)));
        }
    }
}

static void test_past_dailies_stay(void)
{
    g_autoptr(GPtrArray) rows = fixture_table("dailies.tsv");
    for (guint first = 0; first < rows->len; first += DAILY_ROWS) {
        g_auto(DailyDeals) deals =
            daily_deal(real_dictionary()->lexicon, day_of(((GStrv)rows->pdata[first])[0]));
        for (int i = 0; i < DAILY_ROWS; i++) {
            const GStrv then = rows->pdata[first + i];
            g_autofree char *row = row_to_string(&deals.at[i].row);
            g_autofree char *hand = hand_to_string(&deals.at[i].hand);
            g_assert_cmpstr(row, ==, then[1]);
            g_assert_cmpstr(hand, ==, then[2]);
            g_assert_cmpstr(deals.at[i].answer->reading, ==, then[3]);
        }
    }
}

static void test_holidays(void)
{
    static const char *const cases[][2] = {
        {"2027-01-01", "new-year"},
        {"2027-01-11", "coming-of-age"},
        {"2027-01-04", NULL},
        {"2027-02-03", "setsubun"},
        {"2029-02-02", "setsubun"},
        {"2029-02-03", NULL},
        {"2027-03-21", "spring-equinox"},
        {"2028-03-20", "spring-equinox"},
        {"2027-09-23", "autumn-equinox"},
        {"2028-09-22", "autumn-equinox"},
        {"2027-05-09", "mother"},
        {"2027-07-19", "sea"},
        {"2026-12-25", NULL},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Holiday *holiday = daily_holiday(day_of(cases[i][0]));
        g_assert_cmpstr(holiday ? holiday->id : NULL, ==, cases[i][1]);
    }
}

static int count_for_occasion(const DailyDeals *deals, const char *list, const char *occasion)
{
    int count = 0;
    for (int i = 0; i < DAILY_ROWS; i++) {
        g_autofree char *line =
            g_strdup_printf("(?m)^%s\t.*\t%s$", deals->at[i].answer->reading, occasion);
        count += g_regex_match_simple(line, list, 0, 0);
    }
    return count;
}

static void test_dailies_follow_the_calendar(void)
{
    g_autoptr(GBytes) list =
        g_resources_lookup_data("/io/github/nanamoji/Nanamoji/words/calendar.tsv", 0, NULL);
    int seasonal = 0;
    int days = 0;
    for (Day day = day_of("2027-01-01"); day <= day_of("2027-12-31"); day++) {
        const Holiday *holiday = calendar_holiday(day);
        if (!holiday && day % 10)
            continue;
        g_auto(DailyDeals) deals = daily_deal(real_dictionary()->lexicon, day);
        const int count =
            count_for_occasion(&deals, g_bytes_get_data(list, NULL),
                               holiday ? holiday->id : day_text(day).text + strlen("2027-"));
        g_test_message("%s", day_text(day).text);
        g_assert_true(!holiday || count == DAILY_ROWS);
        seasonal += !holiday && count;
        days += !holiday;
    }
    g_assert_cmpint(seasonal, >, days * 2 / 3);
}

static Match *enter(Game *game, Day day, Day today)
{
    g_autoptr(GError) error = NULL;
    Match *match = daily_enter(game, day, today, &error);
    g_assert_no_error(error);
    return match;
}

static void cast_answer(Match *match)
{
    player_lay_answer(match);
    g_autoptr(Turn) turn = match_cast(match, NULL);
    g_assert_true(turn->review.found_answer);
}

static void pass(Match *match, int rows)
{
    while (rows-- > 0) {
        g_autoptr(Turn) turn = match_pass(match, NULL);
        g_assert_nonnull(turn);
    }
}

/* Its letters are weighted otherwise, and it has none of the answers. */
static void test_another_lexicon_deals_the_same(void)
{
    g_autoptr(Game) game = player_game_with("ぬぬ ぬめぬめ ぽんぽこりん");
    for (Day day = day_of("2026-03-14"); day < day_of("2026-03-17"); day++) {
        g_auto(DailyDeals) usual = daily_deal(real_dictionary()->lexicon, day);
        g_autoptr(Match) match = enter(game, day, day);
        for (int place = 0; place < DAILY_ROWS; place++) {
            assert_same_deal(&match_round(match)->deal, &usual.at[place]);
            cast_answer(match);
        }
        g_assert_cmpint(daily_total(match_daily(match)).stars, >=, 2 * DAILY_ROWS);
        g_assert_false(daily_total(match_daily(match)).leaned_on_own_words);
    }
}

static void test_own_words_and_history_change_no_deal(void)
{
    const Day day = day_of("2026-03-14");
    g_auto(DailyDeals) usual = daily_deal(real_dictionary()->lexicon, day);
    g_autoptr(Game) game = player_game();
    g_autoptr(WordFile) file = word_file_invented(300);
    g_autoptr(Import) import = import_run(game, file, NULL, NULL, NULL, NULL);
    g_autoptr(Match) run = match_start(game, &(RunOptions){DIFFICULTY_LEARNER}, 1, NULL);
    g_assert_cmpuint(import->added->len, ==, 300);
    player_cast_answer(run);
    /* Part of each answer, which would raise par if it counted. */
    for (const Deal *deal = usual.at; deal < usual.at + DAILY_ROWS; deal++) {
        const Letters part = letters_slice(deal->answer->letters.at + 1, 4);
        g_autofree char *reading = letters_to_string(&part);
        player_add(game, reading, NULL, NULL, NULL);
    }

    g_autoptr(Match) match = enter(game, day, day);
    for (int place = 0; place < DAILY_ROWS; place++) {
        assert_same_deal(&match_round(match)->deal, &usual.at[place]);
        g_assert_cmpint(match_round(match)->deal.par, ==, usual.at[place].par);
        cast_answer(match);
    }
    g_autofree char *text = daily_share_text(match_daily(match));
    g_assert_true(g_str_has_suffix(text, "With words of my own"));
}

static void test_resumes_across_midnight_and_is_played_once(void)
{
    const Day day = day_of("2026-12-31");
    g_autoptr(Game) game = player_game();
    g_autoptr(Match) evening = enter(game, day, day);
    cast_answer(evening);
    g_assert_true(collecting_count(game) > 0);
    g_assert_true(match_hint(evening, NULL) && match_hint(evening, NULL));

    g_autoptr(Game) restarted = player_game();
    g_assert_cmpuint(daily_in_hand(restarted, day + 1), ==, day);
    g_autoptr(Match) morning = enter(restarted, day, day + 1);
    assert_same_deal(&match_round(morning)->deal, &match_round(evening)->deal);
    g_assert_cmpint(match_scoreboard(morning).turn, ==, 2);
    g_assert_cmpint(match_round(morning)->hint, ==, HINT_PLACE);
    pass(morning, 3);
    g_assert_cmpint(match_outcome(morning), ==, BATTLE_GOING);
    pass(morning, 1);
    g_assert_cmpint(match_outcome(morning), ==, BATTLE_WON);
    g_assert_cmpuint(daily_in_hand(restarted, day + 1), ==, day + 1);
    g_assert_cmpint(daily_streak(restarted, day + 1).current, ==, 1);

    cast_answer(evening);
    g_assert_cmpint(daily_result(game, day).marks[1].stars, ==, 0);
    g_assert_cmpint(daily_result(game, day).played, ==, DAILY_ROWS);
    g_assert_null(daily_enter(game, day, day, NULL));
    g_assert_null(daily_enter(game, day + 2, day + 1, NULL));
}

static void test_a_row_is_scored_against_par(void)
{
    const Day day = day_of("2026-03-14");
    g_autoptr(Game) game = player_game();
    g_autoptr(Match) match = enter(game, day, day);
    g_assert_null(match_battle(match));
    player_lay_answer(match);
    const gint64 power = match_preview(match)->judged.total;
    const Opponent guest = match_scoreboard(match).opponents[0];
    g_assert_cmpint(guest.gauge.kind, ==, GAUGE_PAR);
    g_assert_cmpint(guest.gauge.left, ==, match_round(match)->deal.par);
    g_assert_cmpint(guest.gauge.at_stake, ==, power);
    g_assert_null(guest.move);
    g_autoptr(Turn) turn = match_cast(match, NULL);
    g_assert_cmpint(g_array_index(turn->events, Event, 0).amount, ==, power);
}

static void test_a_cast_is_one_transaction(void)
{
    const Day day = day_of("2026-03-14");
    g_autoptr(Game) game = player_game();
    g_autoptr(Match) match = enter(game, day, day);
    outsider_run("CREATE TRIGGER snag BEFORE INSERT ON daily WHEN new.place = 1"
                 " BEGIN SELECT raise(ABORT, 'snag'); END");
    player_lay_answer(match);
    g_assert_null(match_cast(match, NULL));
    g_assert_cmpint(match_daily(match)->played, ==, 0);
    g_assert_cmpint(daily_result(game, day).played, ==, 0);
    g_assert_cmpint(collecting_count(game), ==, 0);

    outsider_run("DROP TRIGGER snag");
    g_autoptr(Turn) turn = match_cast(match, NULL);
    g_assert_cmpint(daily_result(game, day).marks[0].power, ==, turn->review.total);
    g_assert_cmpint(daily_result(game, day).marks[0].stars, ==, turn->review.stars);
}

/* A day a letter, today last: k kept, l played late, o left open, _ not begun. */
static void test_streaks(void)
{
    static const struct {
        const char *days;
        Streak streak;
    } cases[] = {
        {"_", {0, 0, 0}},    {"kkk", {3, 3, 3}},    {"kk_", {2, 2, 2}},  {"kk__", {0, 2, 2}},
        {"kklk", {1, 2, 3}}, {"kkk_kk", {2, 3, 5}}, {"kko_", {2, 2, 2}}, {"kko__", {0, 2, 2}},
        {"kko", {2, 2, 2}},  {"kkoo", {2, 2, 2}},
    };
    g_autoptr(Game) game = player_game();
    const Store *store = game_store(game, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        Day day = day_of("2026-12-28");
        outsider_run("DELETE FROM daily");
        for (const char *kind = cases[i].days; *kind; kind++) {
            const DailyResult result = {++day, TRUE, *kind != 'l', *kind == 'o' ? 4 : DAILY_ROWS};
            g_assert_true(*kind == '_' || daily_results_write(store, &result, NULL));
        }
        const Streak streak = daily_streak(game, day);
        g_test_message("%s", cases[i].days);
        g_assert_cmpmem(&streak, sizeof streak, &cases[i].streak, sizeof streak);
    }
}

static void test_a_daily_from_the_future_ends_no_streak(void)
{
    g_autoptr(Game) game = player_game();
    const Day today = day_of("2026-12-28");
    const Day days[] = {today - 2, today - 1, today + 40};
    for (gsize i = 0; i < G_N_ELEMENTS(days); i++)
        g_assert_true(daily_results_write(game_store(game, NULL),
                                          &(DailyResult){days[i], TRUE, TRUE, DAILY_ROWS}, NULL));
    g_assert_cmpint(daily_streak(game, today).current, ==, 2);
    g_assert_cmpint(daily_streak(game, today - 2).current, ==, 2); /* after flying west */
    g_assert_cmpint(daily_streak(game, today + 2).current, ==, 0);
    g_assert_cmpint(daily_streak(game, today + 40).current, ==, 1);
}

static void test_share_text(void)
{
    const DailyResult result = {day_of("2026-03-14"), TRUE, TRUE, DAILY_ROWS,
                                .marks = {{0, 3}, {1, 3}, {2, 2}, {0, 0}, {0, 1}}};
    g_autofree char *text = daily_share_text(&result);
    g_assert_cmpstr(text, ==,
                    "Nanamoji Daily 2026-03-14\n★★★\n★★★ 💡\n★★☆ 💡 💡\n☆☆☆\n★☆☆\n"
                    "9 of 15 stars, 3 hints");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/daily/dates", test_dates);
    g_test_add_func("/daily/hundred-days", test_a_hundred_days_are_fair_and_never_repeat);
    g_test_add_func("/daily/another-lexicon", test_another_lexicon_deals_the_same);
    g_test_add_func("/daily/own-words", test_own_words_and_history_change_no_deal);
    g_test_add_func("/daily/midnight", test_resumes_across_midnight_and_is_played_once);
    g_test_add_func("/daily/par", test_a_row_is_scored_against_par);
    g_test_add_func("/daily/transaction", test_a_cast_is_one_transaction);
    g_test_add_func("/daily/streaks", test_streaks);
    g_test_add_func("/daily/future", test_a_daily_from_the_future_ends_no_streak);
    g_test_add_func("/daily/share", test_share_text);
    g_test_add_func("/daily/past-dailies-stay", test_past_dailies_stay);
    g_test_add_func("/daily/holidays", test_holidays);
    g_test_add_func("/daily/follows-the-calendar", test_dailies_follow_the_calendar);
    return g_test_run();
}
