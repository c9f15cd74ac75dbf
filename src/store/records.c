#include "records.h"

gboolean records_add(const Store *store, const Run *run, gint64 now, int *rank, GError **error)
{
    g_return_val_if_fail(store && rank, FALSE);
    g_return_val_if_fail(!error || !*error, FALSE);
    const char *difficulty = difficulty_rules(run->options.difficulty)->id;
    const Tally *tally = &run->tally;
    if (!sql_run(store_db(store), error,
                 "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ifnull(?, ''), ?)", "xsiiixsi", now,
                 difficulty, run_fights_won(run), tally->stars, run->battle.hero.fighter.level,
                 tally->best_strike, tally->best_word, tally->leaned_on_own_words))
        return FALSE;

    g_autoptr(sqlite3_stmt) row =
        sql_query(store_db(store), error,
                  "SELECT count(*) FROM records WHERE difficulty = ? AND (fights, stars) >= (?, ?)",
                  "sii", difficulty, run_fights_won(run), tally->stars);
    if (!row || !sql_next(row, error))
        return FALSE;
    *rank = sqlite3_column_int(row, 0);
    return TRUE;
}

static gboolean read_record(sqlite3_stmt *row, gpointer records, G_GNUC_UNUSED GError **error)
{
    const Record record = {
        .ended = sqlite3_column_int64(row, 0),
        .fights = sqlite3_column_int(row, 1),
        .stars = sqlite3_column_int(row, 2),
        .level = sqlite3_column_int(row, 3),
        .best_strike = sqlite3_column_int64(row, 4),
        .best_word = g_intern_string(sql_text(row, 5)),
        .leaned_on_own_words = sqlite3_column_int(row, 6),
    };
    g_array_append_val(records, record);
    return TRUE;
}

GArray *records_best(const Store *store, Difficulty difficulty, int most, GError **error)
{
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(Record));
    sqlite3_stmt *rows =
        sql_query(store_db(store), error,
                  "SELECT ended, fights, stars, level, best_strike, best_word, own_words"
                  " FROM records WHERE difficulty = ? ORDER BY fights DESC, stars DESC, rowid"
                  " LIMIT ?",
                  "si", difficulty_rules(difficulty)->id, most);
    return sql_each(rows, read_record, records, error) ? g_steal_pointer(&records) : NULL;
}
