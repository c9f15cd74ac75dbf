#include "study.h"

/* Notes that were made under an alias move to the entry's own name. */
static gboolean gather_notes(const Store *store, const Entry *entry, GError **error)
{
    for (guint i = 1; i < entry_count_names(entry); i++) {
        const Name alias = entry_name(entry, i);
        if (!sql_run(store_db(store), error,
                     "INSERT INTO study (reading, spelling, kept, misses)"
                     " SELECT ?1, ?2, kept, misses FROM study WHERE reading = ?3 AND spelling = ?4"
                     " ON CONFLICT DO UPDATE SET kept = kept OR excluded.kept,"
                     " misses = max(misses, excluded.misses)",
                     "ssss", entry->reading, entry->spelling, alias.reading, alias.spelling) ||
            !sql_run(store_db(store), error, "DELETE FROM study WHERE reading = ? AND spelling = ?",
                     "ss", alias.reading, alias.spelling))
            return FALSE;
    }
    return TRUE;
}

gboolean study_keep(const Store *store, const Entry *entry, gboolean kept, GError **error)
{
    return gather_notes(store, entry, error) &&
           sql_run(store_db(store), error,
                   "INSERT INTO study (reading, spelling, kept) VALUES (?1, ?2, ?3)"
                   " ON CONFLICT DO UPDATE SET kept = ?3",
                   "ssi", entry->reading, entry->spelling, kept);
}

gboolean study_is_kept(const Store *store, const Entry *entry)
{
    for (guint i = 0; i < entry_count_names(entry); i++) {
        const Name name = entry_name(entry, i);
        g_autoptr(sqlite3_stmt) row =
            sql_query(store_db(store), NULL,
                      "SELECT 1 FROM study WHERE reading = ? AND spelling = ? AND kept", "ss",
                      name.reading, name.spelling);
        if (row && sql_next(row, NULL))
            return TRUE;
    }
    return FALSE;
}

gboolean study_grade(const Store *store, const Entry *entry, gboolean missed, GError **error)
{
    return gather_notes(store, entry, error) &&
           sql_run(store_db(store), error,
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
