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

int unlocked_count(const Store *store, Lexicon *lexicon)
{
    int count = 0;
    g_autoptr(sqlite3_stmt) row =
        sql_query(store_db(store), NULL, "SELECT reading, spelling FROM unlocked", "");
    while (row && sql_next(row, NULL)) {
        Entry name = {.reading = (char *)sql_text(row, 0), .spelling = (char *)sql_text(row, 1)};
        count += lexicon_censor(lexicon, &name) != NULL;
    }
    return count;
}

static Entry *read_entry(sqlite3_stmt *row)
{
    g_auto(GStrv) themes = g_strsplit(sql_text(row, 4), ";", -1);
    Entry *entry =
        entry_new(sql_text(row, 0), sql_text(row, 1), sql_text(row, 2), sql_text(row, 3));
    entry_set_themes(entry, (const char *const *)themes);
    entry->tier = sqlite3_column_int(row, 5) ? TIER_COMMON : TIER_ANY;
    return entry;
}

static void unlocked_clear(gpointer data)
{
    entry_unref(((Unlocked *)data)->entry);
}

GArray *unlocked_list(const Store *store, Lexicon *lexicon, int most, GError **error)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Unlocked));
    g_array_set_clear_func(list, unlocked_clear);
    GError *failure = NULL;
    g_autoptr(sqlite3_stmt) row =
        sql_query(store_db(store), &failure,
                  "SELECT reading, word, spelling, meaning, themes, common,"
                  " first_played, last_played, times"
                  " FROM unlocked ORDER BY sort_key, spelling",
                  "");
    while (row && (int)list->len < most && sql_next(row, &failure)) {
        g_autoptr(Entry) stored = read_entry(row);
        Entry *shown = lexicon_censor(lexicon, stored);
        if (!shown)
            continue;
        const Unlocked unlocked = {entry_ref(shown), sqlite3_column_int64(row, 6),
                                   sqlite3_column_int64(row, 7), sqlite3_column_int(row, 8)};
        g_array_append_val(list, unlocked);
    }
    if (!failure)
        return g_steal_pointer(&list);
    g_propagate_error(error, failure);
    return NULL;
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
