#include "draft.h"

#include "kana.h"
#include "lines.h"
#include "word-list.h"

/* Takes over the line. */
static Draft *draft_new(EdictLine *line)
{
    const Sense *first = edict_line_sense(line, 0);
    const char *word = first->tags.flags & TAG_USUALLY_KANA ? line->kana : line->headword;
    g_autofree char *reading = kana_to_hiragana(line->kana);
    g_autofree char *meaning = edict_line_meaning(line);
    g_autofree char *first_sense = sense_text(first);

    Draft *draft = g_new(Draft, 1);
    draft->line = line;
    draft->entry = entry_new(reading, word, line->headword, meaning);
    draft->entry->tier = line->common ? TIER_COMMON : TIER_ANY;
    draft->name = word_name(reading, line->headword);
    draft->family = g_strconcat(reading, " ", first_sense, NULL);
    return draft;
}

static void draft_free(Draft *draft)
{
    edict_line_free(draft->line);
    entry_unref(draft->entry);
    g_free(draft->name);
    g_free(draft->family);
    g_free(draft);
}

typedef struct {
    const OffenceRules *offence;
    GPtrArray *drafts;
} Reader;

/* The file's header needs no care: its reading is not kana. */
static gboolean take_line(char *text, gpointer data, G_GNUC_UNUSED GError **error)
{
    const Reader *reader = data;
    g_autoptr(EdictLine) line = edict_line_parse(text);
    if (!line || !edict_line_is_playable(line))
        return TRUE;

    const gboolean chiefly_offensive = offence_remove(reader->offence, line);
    if (line->senses->len) {
        Draft *draft = draft_new(g_steal_pointer(&line));
        draft->entry->unfit = chiefly_offensive;
        g_ptr_array_add(reader->drafts, draft);
    }
    return TRUE;
}

GPtrArray *drafts_read(const char *path, const OffenceRules *offence, GError **error)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    if (!lines_read(path, "EUC-JP", take_line, &(Reader){offence, drafts}, error))
        return NULL;
    return g_steal_pointer(&drafts);
}

GHashTable *drafts_by_name(const GPtrArray *drafts)
{
    GHashTable *by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = drafts->len; i-- > 0;) {
        Draft *draft = drafts->pdata[i];
        g_hash_table_insert(by_name, draft->name, draft);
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
           g_str_equal(a->meaning, b->meaning);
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
