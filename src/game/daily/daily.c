#include "daily.h"

#include <glib/gi18n.h>

static const Store *store_if_any(Game *game)
{
    const Store *store = NULL;
    game_store_if_any(game, &store, NULL);
    return store;
}

DailyResult daily_result(Game *game, Day day)
{
    const Store *store = store_if_any(game);
    DailyResult result;
    return store && daily_results_read(store, day, &result, NULL) ? result : (DailyResult){day};
}

static gboolean was_left_open(Game *game, Day day)
{
    const DailyResult result = daily_result(game, day);
    return result.on_the_day && !daily_is_over(&result);
}

Day daily_in_hand(Game *game, Day today)
{
    return was_left_open(game, today - 1) && !daily_result(game, today).begun ? today - 1 : today;
}

DailyMark daily_total(const DailyResult *result)
{
    DailyMark total = {0};
    for (const DailyMark *mark = result->marks; mark < result->marks + result->played; mark++) {
        total.hints += mark->hints;
        total.stars += mark->stars;
        total.power += mark->power;
        total.par += mark->par;
        total.leaned_on_own_words |= mark->leaned_on_own_words;
    }
    return total;
}

Streak daily_streak(Game *game, Day today)
{
    const Store *store = store_if_any(game);
    g_autoptr(GArray) days = store ? daily_results_days_kept(store, NULL) : NULL;
    Streak streak = {0};
    Day last = 0;
    int run = 0;
    Day last_of_current = 0;
    for (; days && streak.days < (int)days->len; streak.days++) {
        const Day day = g_array_index(days, Day, streak.days);
        run = day == last + 1 ? run + 1 : 1;
        streak.best = MAX(streak.best, run);
        last = day;

        /* A streak that begins after today was played by a wrong clock, so it does not end the
         * current one. */
        if (day - run < today) {
            streak.current = run;
            last_of_current = day;
        }
    }
    if (last_of_current + 1 < today - was_left_open(game, today - 1))
        streak.current = 0;
    return streak;
}

static void append_times(GString *text, const char *mark, int times)
{
    while (times-- > 0)
        g_string_append(text, mark);
}

char *daily_share_text(const DailyResult *result)
{
    const DailyMark total = daily_total(result);
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Nanamoji Daily %s"), day_text(result->day).text);
    for (const DailyMark *mark = result->marks; mark < result->marks + result->played; mark++) {
        g_string_append_c(text, '\n');
        append_times(text, "★", mark->stars);
        append_times(text, "☆", MAX_STARS - mark->stars);
        append_times(text, " 💡", mark->hints);
    }
    g_string_append_c(text, '\n');
    g_string_append_printf(
        text, ngettext("%d of %d stars, %d hint", "%d of %d stars, %d hints", total.hints),
        total.stars, DAILY_ROWS * MAX_STARS, total.hints);
    if (total.leaned_on_own_words)
        g_string_append_printf(text, "\n%s", _("With words of my own"));
    return g_string_free(text, FALSE);
}
