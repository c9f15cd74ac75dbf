#include "daily-results.h"

#include "round.h"

static gboolean read_mark(sqlite3_stmt *row, gpointer data, G_GNUC_UNUSED GError **error)
{
    DailyResult *result = data;
    if (daily_is_over(result) || sqlite3_column_int(row, 0) != result->played)
        return TRUE;
    result->begun = TRUE;
    result->marks[result->played] = (DailyMark){
        .hints = CLAMP(sqlite3_column_int(row, 1), HINT_NONE, HINT_ANSWER),
        .stars = CLAMP(sqlite3_column_int(row, 2), 0, MAX_STARS),
        .power = sqlite3_column_int(row, 3),
        .par = sqlite3_column_int(row, 4),
        .leaned_on_own_words = sqlite3_column_int(row, 5) != 0,
    };
    result->on_the_day = sqlite3_column_int(row, 6) != 0;
    result->played += sqlite3_column_int(row, 7);
    return TRUE;
}

gboolean daily_results_read(const Store *store, Day day, DailyResult *result, GError **error)
{
    *result = (DailyResult){day};
    return sql_each(sql_query(store_db(store), error,
                              "SELECT place, hints, stars, power, par, own_words, on_the_day,"
                              " stars IS NOT NULL FROM daily WHERE date = ? ORDER BY place",
                              "s", day_text(day).text),
                    read_mark, result, error);
}

gboolean daily_results_write(const Store *store, const DailyResult *result, GError **error)
{
    g_return_val_if_fail(result->played >= 0 && result->played <= DAILY_ROWS, FALSE);
    g_return_val_if_fail(!error || !*error, FALSE);
    if (!store_check_not_replaced(store, error))
        return FALSE;
    for (int place = 0; place <= result->played && place < DAILY_ROWS; place++) {
        const DailyMark *mark = &result->marks[place];
        if (!sql_run(store_db(store), error,
                     "INSERT INTO daily VALUES (?, ?, ?, nullif(?, -1), ?, ?, ?, ?)"
                     " ON CONFLICT DO UPDATE SET hints = max(hints, excluded.hints),"
                     " stars = excluded.stars, power = excluded.power, par = excluded.par,"
                     " own_words = excluded.own_words WHERE stars IS NULL",
                     "siiixxii", day_text(result->day).text, place, mark->hints,
                     place < result->played ? mark->stars : -1, mark->power, mark->par,
                     mark->leaned_on_own_words, result->on_the_day))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_day(sqlite3_stmt *row, gpointer days, G_GNUC_UNUSED GError **error)
{
    const Day day = sqlite3_column_int(row, 0);
    g_array_append_val(days, day);
    return TRUE;
}

GArray *daily_results_days_kept(const Store *store, GError **error)
{
    g_autoptr(GArray) days = g_array_new(FALSE, FALSE, sizeof(Day));
    sqlite3_stmt *rows =
        sql_query(store_db(store), error,
                  "SELECT julianday(date) - julianday('0001-01-01') + 1 FROM daily"
                  " WHERE on_the_day GROUP BY date HAVING count(stars) = ? ORDER BY date",
                  "i", DAILY_ROWS);
    return sql_each(rows, read_day, days, error) ? g_steal_pointer(&days) : NULL;
}
