#include "tiers.h"

#include "word-list.h"

static gboolean raise_listed(GHashTable *by_name, const char *folder, const char *file, Tier tier,
                             GError **error)
{
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autoptr(GHashTable) list = word_list_read(path, error);
    if (!list)
        return FALSE;

    GHashTableIter names;
    g_hash_table_iter_init(&names, list);
    for (gpointer name = NULL; g_hash_table_iter_next(&names, &name, NULL);) {
        const Draft *draft = drafts_find_listed(by_name, name, path);
        if (draft && draft->entry->rating == RATING_CLEAN)
            draft->entry->tier = MAX(draft->entry->tier, tier);
    }
    return TRUE;
}

gboolean tiers_assign(const GPtrArray *drafts, const char *data_folder, GError **error)
{
    g_autofree char *folder = g_build_filename(data_folder, "words", NULL);
    g_autoptr(GHashTable) by_name = drafts_by_name(drafts);
    return raise_listed(by_name, folder, "calendar.tsv", TIER_EVERYDAY, error) &&
           raise_listed(by_name, folder, "everyday.tsv", TIER_EVERYDAY, error) &&
           raise_listed(by_name, folder, "beginner.tsv", TIER_BEGINNER, error);
}
