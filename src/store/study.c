#include "study.h"

gboolean study_keep(const Store *store, const Entry *entry, gboolean kept, GError **error)
{
    return sql_run(store_db(store), error,
                   "INSERT INTO study (reading, spelling, kept) VALUES (?1, ?2, ?3)"
                   " ON CONFLICT DO UPDATE SET kept = ?3",
                   "ssi", entry->reading, entry->spelling, kept);
}

gboolean study_is_kept(const Store *store, const Entry *entry)
{
    g_autoptr(sqlite3_stmt) row = sql_query(
        store_db(store), NULL, "SELECT 1 FROM study WHERE reading = ? AND spelling = ? AND kept",
        "ss", entry->reading, entry->spelling);
    return row && sql_next(row, NULL);
}

gboolean study_grade(const Store *store, const Entry *entry, gboolean missed, GError **error)
{
    return sql_run(store_db(store), error,
                   "INSERT INTO study (reading, spelling, misses) VALUES (?1, ?2, max(?3, 0))"
                   " ON CONFLICT DO UPDATE SET misses = max(misses + ?3, 0)",
                   "ssi", entry->reading, entry->spelling, missed ? 1 : -1);
}

static gboolean read_note(sqlite3_stmt *row, gpointer notes, G_GNUC_UNUSED GError **error)
{
    const StudyNote note = {g_strdup(sql_text(row, 0)), g_strdup(sql_text(row, 1)),
                            sqlite3_column_int(row, 2), sqlite3_column_int(row, 3)};
    g_array_append_val(notes, note);
    return TRUE;
}

static void note_clear(gpointer data)
{
    StudyNote *note = data;
    g_free(note->reading);
    g_free(note->spelling);
}

GArray *study_notes(const Store *store, GError **error)
{
    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(StudyNote));
    g_array_set_clear_func(notes, note_clear);
    sqlite3_stmt *rows = sql_query(store_db(store), error,
                                   "SELECT reading, spelling, kept, misses FROM study"
                                   " WHERE kept OR misses ORDER BY rowid",
                                   "");
    return sql_each(rows, read_note, notes, error) ? g_steal_pointer(&notes) : NULL;
}
