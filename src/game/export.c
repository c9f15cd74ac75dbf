#include "export.h"

#include "unlocked.h"

static GPtrArray *unlocked_entries(Game *game, GError **error)
{
    const Store *store = NULL;
    if (!game_store_if_any(game, &store, error))
        return NULL;
    if (!store)
        return entry_array_new();
    g_autoptr(GArray) unlocked = unlocked_list(store, error);
    if (!unlocked)
        return NULL;
    GPtrArray *entries = entry_array_new();
    for (guint i = 0; i < unlocked->len; i++)
        g_ptr_array_add(entries, entry_ref(g_array_index(unlocked, Unlocked, i).entry));
    return entries;
}

GPtrArray *export_entries(Game *game, Collection collection, GError **error)
{
    if (collection == COLLECTION_UNLOCKED)
        return unlocked_entries(game, error);
    if (collection == COLLECTION_MINE) {
        const OwnWords *words = game_own_words(game, error);
        return words ? dictionary_own_entries(words->dictionary) : NULL;
    }
    const Dictionary *dictionary = game_dictionary(game, error);
    return dictionary ? dictionary_entries(dictionary) : NULL;
}

gboolean export_write(GOutputStream *out, const GPtrArray *entries, WordFormat format,
                      GError **error)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_full(entries->len, (GDestroyNotify)word_row_free);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const WordRow row = {g_strdup(entry->reading), g_strdup(entry->word),
                             g_strdup(entry->meaning), entry_theme_ids(entry)};
        g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
    }
    return word_file_write(out, rows, format, error);
}

gboolean export_to_file(Game *game, Collection collection, WordFormat format, const char *path,
                        GError **error)
{
    g_autoptr(GPtrArray) entries = export_entries(game, collection, error);
    g_autoptr(GOutputStream) text = g_memory_output_stream_new_resizable();
    if (!entries || !export_write(text, entries, format, error))
        return FALSE;
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(text);
    return g_file_set_contents(path, g_memory_output_stream_get_data(memory),
                               (gssize)g_memory_output_stream_get_data_size(memory), error);
}
