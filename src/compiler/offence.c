#include "offence.h"

#include "kana.h"
#include "phrases.h"
#include "word-list.h"

typedef enum {
    LIST_ADMISSIONS, /* by which an untagged gloss calls itself offensive */
    LIST_CRUDE_SENSES,
    LIST_FOUL_WORDS,
    N_LISTS,
} List;

struct OffenceRules {
    Phrases *lists[N_LISTS];
    GHashTable *harmless; /* the words for which TAG_SENSITIVE is overlooked */
};

OffenceRules *offence_rules_read(const char *data_folder, GError **error)
{
    static const char *const files[N_LISTS] = {
        [LIST_ADMISSIONS] = "offensive-glosses.txt",
        [LIST_CRUDE_SENSES] = "crude-senses.txt",
        [LIST_FOUL_WORDS] = "foul-words.txt",
    };
    g_autoptr(OffenceRules) rules = g_new0(OffenceRules, 1);
    for (List list = 0; list < N_LISTS; list++) {
        g_autofree char *path = g_build_filename(data_folder, "lexicon", files[list], NULL);
        rules->lists[list] = phrases_read(path, error);
        if (!rules->lists[list])
            return NULL;
    }
    g_autofree char *path = g_build_filename(data_folder, "lexicon", "harmless.tsv", NULL);
    rules->harmless = word_list_read(path, error);
    return rules->harmless ? g_steal_pointer(&rules) : NULL;
}

void offence_rules_free(OffenceRules *rules)
{
    for (List list = 0; list < N_LISTS; list++)
        g_clear_pointer(&rules->lists[list], phrases_free);
    g_clear_pointer(&rules->harmless, g_hash_table_unref);
    g_free(rules);
}

static gboolean is_harmless(const OffenceRules *rules, const EdictLine *line)
{
    g_autofree char *reading = kana_to_hiragana(line->kana);
    g_autofree char *name = word_name(reading, line->headword);
    return g_hash_table_contains(rules->harmless, name);
}

static gboolean is_tagged(const OffenceRules *rules, const EdictLine *line, const Sense *sense)
{
    return sense->tags.flags & TAG_OFFENSIVE ||
           (sense->tags.flags & TAG_SENSITIVE && !is_harmless(rules, line));
}

static void remove_foul_glosses(const OffenceRules *rules, GPtrArray *glosses)
{
    for (guint i = glosses->len; i-- > 0;)
        if (phrases_occur_in(rules->lists[LIST_FOUL_WORDS], glosses->pdata[i]))
            g_ptr_array_remove_index(glosses, i);
}

/* Returns whether there was anything to remove. */
static gboolean clean_sense(const OffenceRules *rules, EdictLine *line, guint index)
{
    const Sense *sense = edict_line_sense(line, index);
    g_autofree char *text = sense_text(sense);
    const gboolean offensive =
        is_tagged(rules, line, sense) || phrases_occur_in(rules->lists[LIST_ADMISSIONS], text) ||
        (index > 0 && phrases_occur_in(rules->lists[LIST_CRUDE_SENSES], text));
    if (!offensive && !phrases_occur_in(rules->lists[LIST_FOUL_WORDS], text))
        return FALSE;

    remove_foul_glosses(rules, sense->glosses);
    if (offensive || !sense->glosses->len)
        g_array_remove_index(line->senses, index);
    return TRUE;
}

gboolean offence_remove(const OffenceRules *rules, EdictLine *line)
{
    gboolean removed = FALSE;
    for (guint i = line->senses->len; i-- > 0;)
        removed = clean_sense(rules, line, i);
    return removed;
}
