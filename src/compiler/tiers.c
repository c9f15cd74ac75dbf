#include "tiers.h"

#include "phrases.h"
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
        if (draft)
            draft->entry->tier = MAX(draft->entry->tier, tier);
    }
    return TRUE;
}

/* The families of the listed words. Many on the block list are not among the drafts, being
 * offensive through and through. The caller owns the set, which borrows from the drafts. */
static GHashTable *families_of(const GPtrArray *drafts, GHashTable *list)
{
    GHashTable *families = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        if (g_hash_table_contains(list, draft->name))
            g_hash_table_add(families, draft->family);
    }
    return families;
}

static gboolean means_unfit(const Draft *draft, const Phrases *meanings)
{
    g_autofree char *first_sense = sense_text(edict_line_sense(draft->line, 0));
    return phrases_occur_in(meanings, first_sense);
}

static gboolean lower_unfit(const GPtrArray *drafts, const char *folder, GError **error)
{
    g_autofree char *meanings_path = g_build_filename(folder, "unfit-meanings.txt", NULL);
    g_autofree char *list_path = g_build_filename(folder, "unfit.tsv", NULL);
    g_autoptr(Phrases) meanings = phrases_read(meanings_path, error);
    g_autoptr(GHashTable) list = meanings ? word_list_read(list_path, error) : NULL;
    if (!list)
        return FALSE;

    g_autoptr(GHashTable) families = families_of(drafts, list);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        if (draft->entry->unfit || g_hash_table_contains(families, draft->family) ||
            means_unfit(draft, meanings)) {
            draft->entry->unfit = TRUE;
            draft->entry->tier = TIER_ANY;
        }
    }
    return TRUE;
}

static gboolean excuse_mild(const GPtrArray *drafts, const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "mild.tsv", NULL);
    g_autoptr(GHashTable) list = word_list_read(path, error);
    if (!list)
        return FALSE;

    g_autoptr(GHashTable) families = families_of(drafts, list);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        if (g_hash_table_contains(families, draft->family)) {
            draft->entry->unfit = FALSE;
            draft->entry->tier = TIER_ANY;
        }
    }
    return TRUE;
}

gboolean tiers_assign(const GPtrArray *drafts, const char *data_folder, GError **error)
{
    g_autofree char *folder = g_build_filename(data_folder, "words", NULL);
    g_autoptr(GHashTable) by_name = drafts_by_name(drafts);
    return raise_listed(by_name, folder, "everyday.tsv", TIER_EVERYDAY, error) &&
           raise_listed(by_name, folder, "beginner.tsv", TIER_BEGINNER, error) &&
           lower_unfit(drafts, folder, error) && excuse_mild(drafts, folder, error);
}
