#include "draft.h"

#include "kana.h"

static char *meaning_of(const EdictLine *line)
{
    GString *meaning = g_string_new(NULL);
    for (guint i = 0; i < line->senses->len; i++) {
        if (i > 0)
            g_string_append(meaning, "; ");
        sense_append(edict_line_sense(line, i), meaning);
    }
    return g_string_free(meaning, FALSE);
}

Draft *draft_new(EdictLine *line)
{
    const gboolean usually_kana = edict_line_sense(line, 0)->tags.flags & TAG_USUALLY_KANA;
    g_autofree char *reading = kana_to_hiragana(line->kana);
    g_autofree char *meaning = meaning_of(line);

    Draft *draft = g_new0(Draft, 1);
    draft->line = line;
    draft->entry =
        entry_new(reading, usually_kana ? line->kana : line->headword, line->headword, meaning);
    draft->entry->tier = line->common ? TIER_COMMON : TIER_ANY;
    return draft;
}

void draft_free(Draft *draft)
{
    edict_line_free(draft->line);
    entry_unref(draft->entry);
    g_free(draft);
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
           g_str_equal(a->meaning, b->meaning);
}

GPtrArray *drafts_merge(const GPtrArray *drafts)
{
    GPtrArray *entries = entry_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_entry, entries_look_alike);
    for (guint i = 0; i < drafts->len; i++) {
        Entry *entry = ((const Draft *)drafts->pdata[i])->entry;
        if (g_hash_table_contains(seen, entry))
            continue;
        g_hash_table_add(seen, entry);
        g_ptr_array_add(entries, entry_ref(entry));
    }
    return entries;
}
