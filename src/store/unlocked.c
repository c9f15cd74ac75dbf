#include "unlocked.h"

#include "collation.h"

gboolean unlocked_add(const Store *store, const Entry *entry, gint64 now, GError **error)
{
    g_auto(GStrv) ids = entry_theme_ids(entry);
    g_autofree char *themes = g_strjoinv(";", ids);
    g_autoptr(GBytes) key = collation_key(entry->reading);
    return sql_run(store_db(store), error,
                   "INSERT INTO unlocked VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7, 1, ?8)"
                   " ON CONFLICT DO UPDATE SET word = ?3, meaning = ?4, themes = ?5, common = ?6,"
                   " last_played = ?7, times = times + 1",
                   "sssssixb", entry->reading, entry->spelling, entry->word, entry->meaning, themes,
                   entry->tier >= TIER_COMMON, now, key);
}

gboolean unlocked_has(const Store *store, const Entry *entry)
{
    g_autoptr(sqlite3_stmt) row = sql_query(
        store_db(store), NULL, "SELECT 1 FROM unlocked WHERE reading = ? AND spelling = ?", "ss",
        entry->reading, entry->spelling);
    return row && sql_next(row, NULL);
}

gboolean unlocked_find(const Store *store, Entry *entry, Unlocked *unlocked)
{
    g_autoptr(sqlite3_stmt) row = sql_query(store_db(store), NULL,
                                            "SELECT first_played, last_played, times FROM unlocked"
                                            " WHERE reading = ? AND spelling = ?",
                                            "ss", entry->reading, entry->spelling);
    if (!row || !sql_next(row, NULL))
        return FALSE;
    *unlocked = (Unlocked){entry, sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                           sqlite3_column_int(row, 2)};
    return TRUE;
}

int unlocked_count(const Store *store)
{
    gint64 count = 0;
    sql_integer(store_db(store), "SELECT count(*) FROM unlocked", &count, NULL);
    return (int)count;
}

static gboolean read_unlocked(sqlite3_stmt *row, gpointer list, G_GNUC_UNUSED GError **error)
{
    g_auto(GStrv) themes = g_strsplit(sql_text(row, 4), ";", -1);
    const Unlocked unlocked = {
        .entry = entry_new(sql_text(row, 0), sql_text(row, 1), sql_text(row, 2), sql_text(row, 3)),
        .first_played = sqlite3_column_int64(row, 6),
        .last_played = sqlite3_column_int64(row, 7),
        .times = sqlite3_column_int(row, 8),
    };
    entry_set_themes(unlocked.entry, (const char *const *)themes);
    unlocked.entry->tier = sqlite3_column_int(row, 5) ? TIER_COMMON : TIER_ANY;
    g_array_append_val(list, unlocked);
    return TRUE;
}

static void unlocked_clear(gpointer data)
{
    entry_unref(((Unlocked *)data)->entry);
}

GArray *unlocked_list_first(const Store *store, int most, GError **error)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Unlocked));
    g_array_set_clear_func(list, unlocked_clear);
    sqlite3_stmt *rows = sql_query(store_db(store), error,
                                   "SELECT reading, word, spelling, meaning, themes, common,"
                                   " first_played, last_played, times"
                                   " FROM unlocked ORDER BY sort_key, spelling LIMIT ?",
                                   "i", most);
    return sql_each(rows, read_unlocked, list, error) ? g_steal_pointer(&list) : NULL;
}

GArray *unlocked_list(const Store *store, GError **error)
{
    return unlocked_list_first(store, G_MAXINT, error);
}

static gboolean remake_key(sqlite3_stmt *row, gpointer update, GError **error)
{
    g_autoptr(GBytes) key = collation_key(sql_text(row, 1));
    return sql_rerun(update, error, "bx", key, (gint64)sqlite3_column_int64(row, 0));
}

gboolean unlocked_remake_keys(const Store *store, GError **error)
{
    sqlite3 *db = store_db(store);
    g_autoptr(sqlite3_stmt) update =
        sql_query(db, error, "UPDATE unlocked SET sort_key = ? WHERE rowid = ?", "");
    return update && sql_each(sql_query(db, error, "SELECT rowid, reading FROM unlocked", ""),
                              remake_key, update, error);
}
