#include "export.h"

#include "unlocked.h"

static GPtrArray *unlocked_entries(Game *game, GError **error)
{
    const Store *store = game_store(game, error);
    g_autoptr(GArray) unlocked = store ? unlocked_list(store, error) : NULL;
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
