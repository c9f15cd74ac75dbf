#include "offence.h"

#include "kana.h"
#include "phrases.h"
#include "word-list.h"

struct OffenceRules {
    Phrases *admissions;  /* by which an untagged gloss calls itself offensive */
    GHashTable *harmless; /* the words for which TAG_SENSITIVE is overlooked */
};

OffenceRules *offence_rules_read(const char *data_folder, GError **error)
{
    g_autofree char *admissions =
        g_build_filename(data_folder, "lexicon", "offensive-glosses.txt", NULL);
    g_autofree char *harmless = g_build_filename(data_folder, "lexicon", "harmless.tsv", NULL);

    g_autoptr(OffenceRules) rules = g_new0(OffenceRules, 1);
    rules->admissions = phrases_read(admissions, error);
    rules->harmless = rules->admissions ? word_list_read(harmless, error) : NULL;
    return rules->harmless ? g_steal_pointer(&rules) : NULL;
}

void offence_rules_free(OffenceRules *rules)
{
    g_clear_pointer(&rules->admissions, phrases_free);
    g_clear_pointer(&rules->harmless, g_hash_table_unref);
    g_free(rules);
}

static gboolean is_harmless(const OffenceRules *rules, const EdictLine *line)
{
    g_autofree char *reading = kana_to_hiragana(line->kana);
    g_autofree char *name = word_name(reading, line->headword);
    return g_hash_table_contains(rules->harmless, name);
}

static gboolean is_offensive(const OffenceRules *rules, const EdictLine *line, const Sense *sense)
{
    if (sense->tags.flags & TAG_OFFENSIVE)
        return TRUE;
    if (sense->tags.flags & TAG_SENSITIVE && !is_harmless(rules, line))
        return TRUE;
    g_autofree char *text = sense_text(sense);
    return phrases_occur_in(rules->admissions, text);
}

gboolean offence_remove_senses(const OffenceRules *rules, EdictLine *line)
{
    gboolean removed = FALSE;
    for (guint i = line->senses->len; i-- > 0;) {
        removed = is_offensive(rules, line, edict_line_sense(line, i));
        if (removed)
            g_array_remove_index(line->senses, i);
    }
    return removed;
}
