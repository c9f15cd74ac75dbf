#include "lexicon.h"

#include "errors.h"
#include "sql.h"

#include <glib/gi18n.h>

#define SELECT_ENTRIES "SELECT reading, word, spelling, meaning, themes, tier, rating FROM entries "

enum {
    STEPS_BETWEEN_CANCEL_CHECKS = 10000,
    LOOKUPS_WORTH_A_SCAN = 2000,
};

struct Lexicon {
    char *entries_path;
    sqlite3 *db;
    Audience audience;
    GBytes *mapped[N_AUDIENCES];
    const WordIndex *indexes[N_AUDIENCES];
    GHashTable *censored; /* of Entry; read when it is first needed */
};

static sqlite3 *connect_to(const Lexicon *lexicon, GError **error)
{
    return sql_open(lexicon->entries_path, SQLITE_OPEN_READONLY | SQLITE_OPEN_FULLMUTEX, error);
}

static gboolean map_index(Lexicon *lexicon, const char *folder, Audience audience, GError **error)
{
    static const char *const names[N_AUDIENCES] = {LEXICON_INDEX_FILE, LEXICON_ADULT_INDEX_FILE};
    g_autofree char *path = g_build_filename(folder, names[audience], NULL);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    if (!file)
        return FALSE;
    lexicon->mapped[audience] = g_mapped_file_get_bytes(file);
    lexicon->indexes[audience] = word_index_view(lexicon->mapped[audience]);
    return lexicon->indexes[audience] ||
           fail(error, _("%s is damaged; install the game again"), path);
}

Lexicon *lexicon_open(const char *folder, Audience audience, GError **error)
{
    g_return_val_if_fail(folder && audience < N_AUDIENCES, NULL);
    g_autoptr(Lexicon) lexicon = g_atomic_rc_box_new0(Lexicon);
    lexicon->audience = audience;
    if (!map_index(lexicon, folder, AUDIENCE_FAMILY, error) ||
        !map_index(lexicon, folder, AUDIENCE_ADULT, error))
        return NULL;
    lexicon->entries_path = g_build_filename(folder, LEXICON_ENTRIES_FILE, NULL);
    lexicon->db = connect_to(lexicon, error);
    /* Look-ups seldom come back to a page, and the system keeps the file anyway. */
    if (!lexicon->db ||
        !sql_script(lexicon->db, "PRAGMA cache_size = 32; " SELECT_ENTRIES "LIMIT 1", error))
        return NULL;
    return g_steal_pointer(&lexicon);
}

Lexicon *lexicon_ref(Lexicon *lexicon)
{
    return g_atomic_rc_box_acquire(lexicon);
}

static void lexicon_clear(gpointer data)
{
    Lexicon *lexicon = data;
    g_free(lexicon->entries_path);
    sqlite3_close_v2(lexicon->db);
    for (Audience audience = 0; audience < N_AUDIENCES; audience++)
        g_bytes_unref(lexicon->mapped[audience]);
    g_clear_pointer(&lexicon->censored, g_hash_table_unref);
}

void lexicon_unref(Lexicon *lexicon)
{
    g_atomic_rc_box_release_full(lexicon, lexicon_clear);
}

Audience lexicon_audience(const Lexicon *lexicon)
{
    return lexicon->audience;
}

const WordIndex *lexicon_index(const Lexicon *lexicon)
{
    return lexicon->indexes[lexicon->audience];
}

gboolean lexicon_knows_word(const Lexicon *lexicon, const Letters *letters)
{
    return word_index_has(lexicon->indexes[AUDIENCE_ADULT], letters);
}

gboolean lexicon_hides_word(const Lexicon *lexicon, const Letters *letters)
{
    return !word_index_has(lexicon_index(lexicon), letters) && lexicon_knows_word(lexicon, letters);
}

static Rating highest_rating(const Lexicon *lexicon)
{
    return lexicon->audience == AUDIENCE_ADULT ? RATING_ADULT : RATING_GRIM;
}

static gboolean read_entry(sqlite3_stmt *row, gpointer entries, G_GNUC_UNUSED GError **error)
{
    Entry *entry =
        entry_new(sql_text(row, 0), sql_text(row, 1), sql_text(row, 2), sql_text(row, 3));
    entry->themes = sqlite3_column_int(row, 4);
    entry->tier = sqlite3_column_int(row, 5);
    entry->rating = sqlite3_column_int(row, 6);
    g_ptr_array_add(entries, entry);
    return TRUE;
}

static GPtrArray *read_entries(sqlite3_stmt *rows, GError **error)
{
    g_autoptr(GPtrArray) entries = entry_array_new();
    return sql_each(rows, read_entry, entries, error) ? g_steal_pointer(&entries) : NULL;
}

/* The file was readable when it was opened, so a failure now is a broken installation. */
static GPtrArray *read_or_abort(sqlite3_stmt *rows, GError **error)
{
    GPtrArray *entries = read_entries(rows, error);
    if (!entries)
        g_error("%s", (*error)->message);
    return entries;
}

GPtrArray *lexicon_homophones(const Lexicon *lexicon, const Letters *letters)
{
    if (!word_index_has(lexicon_index(lexicon), letters))
        return entry_array_new();
    GError *error = NULL;
    g_autofree char *text = letters_to_string(letters);
    const char *sql = SELECT_ENTRIES "WHERE letters = ? AND rating <= ? ORDER BY rank";
    return read_or_abort(sql_query(lexicon->db, &error, sql, "si", text, highest_rating(lexicon)),
                         &error);
}

GPtrArray *lexicon_entries(const Lexicon *lexicon, Tier tier)
{
    GError *error = NULL;
    const char *sql = SELECT_ENTRIES "WHERE id IN (SELECT id FROM entries WHERE tier >= ?)"
                                     " AND rating <= ? ORDER BY id";
    return read_or_abort(sql_query(lexicon->db, &error, sql, "ii", tier, highest_rating(lexicon)),
                         &error);
}

/* Of entries that share a name the first that a family may see stands for all, if there is one. */
static GHashTable *read_censored(const Lexicon *lexicon)
{
    GError *error = NULL;
    const char *sql = SELECT_ENTRIES "WHERE censored ORDER BY rank";
    g_autoptr(GPtrArray) entries = read_or_abort(sql_query(lexicon->db, &error, sql, ""), &error);
    GHashTable *censored =
        g_hash_table_new_full(entry_hash, entry_equal, (GDestroyNotify)entry_unref, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *namesake = g_hash_table_lookup(censored, entries->pdata[i]);
        if (!namesake || namesake->rating == RATING_ADULT)
            g_hash_table_add(censored, entry_ref(entries->pdata[i]));
    }
    return censored;
}

Entry *lexicon_censor(Lexicon *lexicon, Entry *stored)
{
    if (lexicon->audience == AUDIENCE_ADULT)
        return stored;
    if (g_once_init_enter(&lexicon->censored))
        g_once_init_leave(&lexicon->censored, read_censored(lexicon));
    Entry *current = g_hash_table_lookup(lexicon->censored, stored);
    if (!current)
        return stored;
    return current->rating == RATING_ADULT ? NULL : current;
}

typedef struct {
    GHashTable *readings;
    ReadingVisitor visit;
    GPtrArray *group; /* the entries so far of one reading */
    gpointer value;
} Visit;

static void end_group(Visit *visit)
{
    if (visit->group->len)
        visit->visit(visit->group, visit->value);
    g_ptr_array_set_size(visit->group, 0);
}

static gboolean group_entry(sqlite3_stmt *row, gpointer data, GError **error)
{
    Visit *visit = data;
    gpointer value = g_hash_table_lookup(visit->readings, sql_text(row, 0));
    if (value != visit->value)
        end_group(visit);
    visit->value = value;
    return !value || read_entry(row, visit->group, error);
}

static gboolean look_up_each(sqlite3 *db, Visit *visit, GError **error)
{
    const char *sql = SELECT_ENTRIES "WHERE letters = ? AND reading = ? ORDER BY rank";
    GHashTableIter iter;
    gpointer reading = NULL;
    g_hash_table_iter_init(&iter, visit->readings);
    while (g_hash_table_iter_next(&iter, &reading, NULL)) {
        Letters letters;
        g_autofree char *text =
            letters_fold(reading, &letters) ? letters_to_string(&letters) : NULL;
        if (!sql_each(sql_query(db, error, sql, "ss", text, reading), group_entry, visit, error))
            return FALSE;
    }
    return TRUE;
}

/* On a connection of its own, so that play on another thread does not wait for it. */
static gboolean scan_for_all(const Lexicon *lexicon, Visit *visit, GError **error)
{
    g_autoptr(sqlite3) db =
        sql_open(lexicon->entries_path, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, error);
    return db && sql_each(sql_query(db, error, SELECT_ENTRIES "ORDER BY id", ""), group_entry,
                          visit, error);
}

void lexicon_visit_readings(const Lexicon *lexicon, GHashTable *readings, ReadingVisitor visit)
{
    GError *error = NULL;
    g_autoptr(GPtrArray) group = entry_array_new();
    Visit state = {readings, visit, group};
    const gboolean done = g_hash_table_size(readings) < LOOKUPS_WORTH_A_SCAN
                              ? look_up_each(lexicon->db, &state, &error)
                              : scan_for_all(lexicon, &state, &error);
    if (!done)
        g_error("%s", error->message);
    end_group(&state);
}

static int is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

GPtrArray *lexicon_scan(const Lexicon *lexicon, const char *letters, const char *text,
                        GCancellable *cancellable, GError **error)
{
    g_autoptr(sqlite3) db = connect_to(lexicon, error);
    if (!db)
        return NULL;
    sqlite3_progress_handler(db, STEPS_BETWEEN_CANCEL_CHECKS, is_cancelled, cancellable);

    /* instr(), unlike LIKE, has no character that means anything but itself. */
    const char *sql =
        SELECT_ENTRIES "WHERE (instr(letters, ?1) OR instr(lower(spelling), lower(?2))"
                       " OR instr(lower(meaning), lower(?2))) AND rating <= ?3 ORDER BY id";
    return read_entries(sql_query(db, error, sql, "ssi", letters, text, highest_rating(lexicon)),
                        error);
}
