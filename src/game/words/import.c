#include "import.h"

enum {
    ROWS_BETWEEN_REPORTS = 1000
};

void import_free(Import *import)
{
    g_ptr_array_unref(import->added);
    g_free(import);
}

/* Separates the new words from the known, and lists the rows of the new in `rows`. */
static Import *sort_out(const OwnWords *words, const WordFile *file, GPtrArray *rows)
{
    Import *import = g_new0(Import, 1);
    import->added = entry_array_new();
    g_autoptr(GPtrArray) entries = own_entries_of(file->rows, words->dictionary->lexicon);
    g_autoptr(GHashTable) seen = g_hash_table_new(entry_hash, entry_equal);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (own_words_find(words, entry, NULL) || !g_hash_table_add(seen, entry)) {
            import->known++;
        } else {
            g_ptr_array_add(import->added, entry_ref(entry));
            g_ptr_array_add(rows, file->rows->pdata[i]);
        }
    }
    return import;
}

Import *import_preview(Game *game, const WordFile *file, GError **error)
{
    const OwnWords *words = game_own_words(game, error);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    return words ? sort_out(words, file, rows) : NULL;
}

Import *import_run(Game *game, const WordFile *file, ImportProgress progress, gpointer data,
                   GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(file, NULL);
    g_return_val_if_fail(!error || !*error, NULL);
    const OwnWords *words = NULL;
    g_autoptr(Change) change = word_change_begin(game, &words, error);
    if (!change)
        return NULL;
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    g_autoptr(Import) import = sort_out(words, file, rows);

    for (guint i = 0; i < rows->len; i++) {
        if (progress && i % ROWS_BETWEEN_REPORTS == 0)
            progress(i, rows->len, data);
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            !word_put(change, rows->pdata[i], 0, error))
            return NULL;
    }
    ChangeReport report;
    if (!change_commit(change, &report, error))
        return NULL;
    import->change = report.number;
    return g_steal_pointer(&import);
}
