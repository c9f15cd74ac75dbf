#include "themes.h"

#include "kana.h"
#include "theme-rules.h"

static const JumanWord *find_in_juman(const Draft *draft, const Juman *juman, GHashTable *by_name)
{
    const JumanWord *word = juman_find_noun(juman, draft->entry->reading, draft->entry->spelling);
    if (!word || draft->line->common)
        return word;
    /* JUMAN's バス is the common one, the bus. */
    const Draft *namesake = g_hash_table_lookup(by_name, draft->name);
    return namesake->line->common ? NULL : word;
}

/* For a word that JUMAN lacks: the nouns that sound like one written in kana, or else its head. */
static const JumanWord *find_hint(const Entry *entry, const Juman *juman)
{
    const JumanWord *alike =
        kana_has_kanji(entry->word) ? NULL : juman_find_noun(juman, entry->reading, NULL);
    return alike ? alike : juman_find_head(juman, entry->reading, entry->word);
}

/* Family → the JumanWord of its first spelling that has one. The caller owns the table. */
static GHashTable *find_families(const GPtrArray *drafts, const Juman *juman)
{
    g_autoptr(GHashTable) by_name = drafts_by_name(drafts);
    GHashTable *words = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = drafts->len; i-- > 0;) {
        const Draft *draft = drafts->pdata[i];
        const JumanWord *word = find_in_juman(draft, juman, by_name);
        if (word)
            g_hash_table_insert(words, draft->family, (gpointer)word);
    }
    return words;
}

gboolean themes_assign(const GPtrArray *drafts, const Juman *juman, const char *wordnet_folder,
                       const char *data_folder, GError **error)
{
    g_autoptr(ThemeRules) rules = theme_rules_read(wordnet_folder, data_folder, error);
    if (!rules)
        return FALSE;

    g_autoptr(GHashTable) juman_words = find_families(drafts, juman);
    g_autoptr(GHashTable) judged = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        Entry *entry = draft->entry;
        const Entry *relative = g_hash_table_lookup(judged, draft->family);
        if (relative) {
            entry->themes = relative->themes;
            continue;
        }
        const JumanWord *word = g_hash_table_lookup(juman_words, draft->family);
        const JumanWord *hint = word ? NULL : find_hint(entry, juman);
        entry->themes = theme_rules_judge(rules, draft->line, word, hint);
        g_hash_table_insert(judged, draft->family, entry);
    }
    return TRUE;
}
