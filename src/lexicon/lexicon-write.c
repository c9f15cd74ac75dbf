#include "lexicon.h"

#include "sql.h"

#include <glib/gstdio.h>

/* `id` runs in gojūon order, and `rank` orders the entries of one word. `censored` marks the
 * entries that a family sees abridged or not at all, and those that share a name with them. */
static const char schema[] =
    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;"
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, rank INTEGER, letters TEXT, reading TEXT,"
    "  word TEXT, spelling TEXT, meaning TEXT, themes INTEGER, tier INTEGER, rating INTEGER,"
    "  censored INTEGER)";

static const char indexes[] =
    "CREATE INDEX entries_by_word ON entries (letters, rank);"
    "CREATE INDEX entries_by_tier ON entries (tier);"
    "UPDATE entries SET censored = 1 WHERE (reading, spelling) IN"
    "  (SELECT reading, spelling FROM entries WHERE censored);"
    "CREATE INDEX censored_entries ON entries (rank) WHERE censored; COMMIT";

static gboolean write_entries(const char *path, GPtrArray *entries, GError **error)
{
    g_unlink(path);
    g_autoptr(sqlite3) db = sql_open(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, error);
    if (!db || !sql_script(db, schema, error))
        return FALSE;
    g_autoptr(sqlite3_stmt) insert =
        sql_query(db, error, "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", "");
    if (!insert)
        return FALSE;

    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(entries->len);
    for (guint i = 0; i < entries->len; i++) {
        g_hash_table_insert(ranks, entries->pdata[i], GUINT_TO_POINTER(i));
        g_ptr_array_add(sorted, entries->pdata[i]);
    }
    entries_sort(sorted);

    for (guint i = 0; i < sorted->len; i++) {
        const Entry *entry = sorted->pdata[i];
        g_autofree char *letters = letters_to_string(&entry->letters);
        if (!sql_rerun(insert, error, "isssssiiii",
                       GPOINTER_TO_INT(g_hash_table_lookup(ranks, entry)), letters, entry->reading,
                       entry->word, entry->spelling, entry->meaning, entry->themes, entry->tier,
                       entry->rating, entry->abridged || entry->rating == RATING_ADULT))
            return FALSE;
    }
    return sql_script(db, indexes, error);
}

static gboolean write_index(const char *folder, const char *name, const GPtrArray *entries,
                            GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) index = word_index_build(entries, NULL);
    return g_file_set_contents(path, g_bytes_get_data(index, NULL), (gssize)g_bytes_get_size(index),
                               error);
}

gboolean lexicon_write(const char *folder, GPtrArray *entries, GError **error)
{
    g_autoptr(GPtrArray) for_families = g_ptr_array_sized_new(entries->len);
    for (guint i = 0; i < entries->len; i++)
        if (((const Entry *)entries->pdata[i])->rating != RATING_ADULT)
            g_ptr_array_add(for_families, entries->pdata[i]);

    g_autofree char *entries_path = g_build_filename(folder, LEXICON_ENTRIES_FILE, NULL);
    return write_entries(entries_path, entries, error) &&
           write_index(folder, LEXICON_ADULT_INDEX_FILE, entries, error) &&
           write_index(folder, LEXICON_INDEX_FILE, for_families, error);
}
