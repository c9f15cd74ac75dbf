#include "draft.h"

#include "ratings.h"

/* Takes over the line. */
static Draft *draft_new(EdictLine *line)
{
    const Sense *first = edict_line_sense(line, 0);
    const char *word = first->tags.flags & TAG_USUALLY_KANA ? line->kana : line->headword;
    g_autofree char *meaning = edict_line_meaning(line);
    g_autofree char *first_sense = sense_text(first);

    Draft *draft = g_new(Draft, 1);
    draft->line = line;
    draft->entry = entry_new(line->reading, word, line->headword, meaning);
    draft->entry->tier = line->common && line->rating == RATING_CLEAN ? TIER_COMMON : TIER_ANY;
    draft->entry->rating = line->rating;
    draft->entry->abridged = line->abridged;
    draft->family = g_strconcat(line->reading, " ", first_sense, NULL);
    return draft;
}

static void draft_free(Draft *draft)
{
    edict_line_free(draft->line);
    entry_unref(draft->entry);
    g_free(draft->family);
    g_free(draft);
}

GPtrArray *drafts_read(const char *path, const char *data_folder, GError **error)
{
    g_autoptr(GPtrArray) lines = edict_read(path, error);
    if (!lines || !ratings_assign(lines, data_folder, error))
        return NULL;
    GPtrArray *drafts = g_ptr_array_new_full(lines->len, (GDestroyNotify)draft_free);
    for (guint i = 0; i < lines->len; i++)
        g_ptr_array_add(drafts, draft_new(lines->pdata[i]));
    g_ptr_array_set_free_func(lines, NULL);
    return drafts;
}

GHashTable *drafts_by_name(const GPtrArray *drafts)
{
    GHashTable *by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = drafts->len; i-- > 0;) {
        Draft *draft = drafts->pdata[i];
        g_hash_table_insert(by_name, draft->line->name, draft);
    }
    return by_name;
}

const Draft *drafts_find_listed(GHashTable *by_name, const char *name, const char *list_path)
{
    const Draft *draft = g_hash_table_lookup(by_name, name);
    if (!draft)
        g_warning("%s: skipping %s, which is not a playable entry", list_path, name);
    return draft;
}

static guint hash_entry(gconstpointer data)
{
    const Entry *entry = data;
    return g_str_hash(entry->word) ^ g_str_hash(entry->meaning);
}

static gboolean entries_look_alike(gconstpointer first, gconstpointer second)
{
    const Entry *a = first;
    const Entry *b = second;
    return g_str_equal(a->reading, b->reading) && g_str_equal(a->word, b->word) &&
           g_str_equal(a->meaning, b->meaning) && a->rating == b->rating;
}

GPtrArray *drafts_merge(const GPtrArray *drafts)
{
    GPtrArray *entries = entry_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_entry, entries_look_alike);
    for (guint i = 0; i < drafts->len; i++) {
        Entry *entry = ((const Draft *)drafts->pdata[i])->entry;
        if (g_hash_table_add(seen, entry))
            g_ptr_array_add(entries, entry_ref(entry));
    }
    return entries;
}
