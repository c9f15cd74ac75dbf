#include "change.h"

#include "errors.h"

#include <glib/gi18n.h>

struct Change {
    sqlite3 *db;
    SqlTransaction *transaction;
    sqlite3_stmt *insert;
    sqlite3_stmt *note;
    ChangeReport report;
};

/* A number is never used twice, so a stale offer to undo cannot hit another change. */
static gboolean take_number(Change *change, GError **error)
{
    return sql_integer(change->db,
                       "INSERT INTO state VALUES ('changes', 1)"
                       " ON CONFLICT DO UPDATE SET value = value + 1 RETURNING value",
                       &change->report.number, error);
}

Change *change_begin(const Store *store, GError **error)
{
    g_autoptr(Change) change = g_new0(Change, 1);
    change->db = store_db(store);
    change->transaction = sql_begin(change->db, error);
    if (!change->transaction || !take_number(change, error))
        return NULL;
    change->insert = sql_query(change->db, error,
                               "INSERT INTO my_words (rowid, reading, word, meaning, themes)"
                               " VALUES (nullif(?, 0), ?, ?, ?, ?)",
                               "");
    if (!change->insert)
        return NULL;
    change->note =
        sql_query(change->db, error,
                  "INSERT INTO changes SELECT ?, ?, rowid, reading, word, meaning, themes"
                  " FROM my_words WHERE rowid = ?",
                  "");
    return change->note ? g_steal_pointer(&change) : NULL;
}

void change_free(Change *change)
{
    sqlite3_finalize(change->note);
    sqlite3_finalize(change->insert);
    g_clear_pointer(&change->transaction, sql_transaction_free);
    g_free(change);
}

static gboolean note_row(const Change *change, gboolean added, gint64 id, GError **error)
{
    return sql_rerun(change->note, error, "xix", change->report.number, added, id);
}

gboolean change_add(Change *change, const MyRow *row, GError **error)
{
    change->report.added++;
    return sql_rerun(change->insert, error, "xssss", row->id, row->reading, row->word, row->meaning,
                     row->themes) &&
           note_row(change, TRUE, sqlite3_last_insert_rowid(change->db), error);
}

gboolean change_remove(Change *change, gint64 id, GError **error)
{
    change->report.removed++;
    return note_row(change, FALSE, id, error) &&
           sql_run(change->db, error, "DELETE FROM my_words WHERE rowid = ?", "x", id);
}

gboolean change_commit(Change *change, ChangeReport *report, GError **error)
{
    *report = (ChangeReport){0};
    if (!change->report.added && !change->report.removed)
        return TRUE;
    if (!sql_run(change->db, error, "DELETE FROM changes WHERE number <= ?", "x",
                 change->report.number - CHANGES_KEPT) ||
        !sql_commit(change->transaction, error))
        return FALSE;
    *report = change->report;
    return TRUE;
}

/* Rows are found by what they hold, as VACUUM may have renumbered them since. */
static const char remove_added[] =
    "DELETE FROM my_words WHERE (reading, word, meaning, themes) IN"
    " (SELECT reading, word, meaning, themes FROM changes WHERE number = ? AND added)";

/* A row goes back to its place if that is free. Those go first, or another might take it. */
static const char restore_removed[] =
    "INSERT INTO my_words (rowid, reading, word, meaning, themes)"
    " SELECT iif(place IN (SELECT rowid FROM my_words), NULL, place) AS free_place,"
    "  reading, word, meaning, themes FROM changes WHERE number = ? AND NOT added"
    " ORDER BY free_place NULLS LAST";

static gboolean run_counting(sqlite3 *db, const char *sql, gint64 number, guint *count,
                             GError **error)
{
    const gboolean done = sql_run(db, error, sql, "x", number);
    *count = sqlite3_changes(db);
    return done;
}

gboolean change_undo(const Store *store, gint64 number, ChangeReport *report, GError **error)
{
    sqlite3 *db = store_db(store);
    g_autoptr(SqlTransaction) transaction = sql_begin(db, error);
    if (!transaction || (number == LATEST_CHANGE &&
                         !sql_integer(db, "SELECT max(number) FROM changes", &number, error)))
        return FALSE;

    guint noted = 0;
    *report = (ChangeReport){number};
    if (!run_counting(db, remove_added, number, &report->removed, error) ||
        !run_counting(db, restore_removed, number, &report->added, error) ||
        !run_counting(db, "DELETE FROM changes WHERE number = ?", number, &noted, error))
        return FALSE;
    if (noted)
        return sql_commit(transaction, error);
    g_set_error_literal(error, NM_ERROR, NM_ERROR_NOT_FOUND, _("There is nothing to undo"));
    return FALSE;
}
