#include "themes.h"

#include "kana.h"
#include "theme-rules.h"

static const JumanWord *find_in_juman(const Draft *draft, const Juman *juman, GHashTable *by_name)
{
    const JumanWord *word = juman_find_noun(juman, draft->entry->reading, draft->entry->spelling);
    if (!word || draft->line->common)
        return word;
    /* JUMAN's バス is the common one, the bus. */
    const Draft *namesake = g_hash_table_lookup(by_name, draft->line->name);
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
static GHashTable *find_families(const GPtrArray *drafts, const Juman *juman, GHashTable *by_name)
{
    GHashTable *words = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = drafts->len; i-- > 0;) {
        const Draft *draft = drafts->pdata[i];
        const JumanWord *word = find_in_juman(draft, juman, by_name);
        if (word)
            g_hash_table_insert(words, draft->family, (gpointer)word);
    }
    return words;
}

static ThemeSet judge(const ThemeRules *rules, const Draft *draft, const Juman *juman,
                      GHashTable *juman_words)
{
    const JumanWord *word = g_hash_table_lookup(juman_words, draft->family);
    const TagFlags tags = edict_line_sense(draft->line, 0)->tags.flags;
    return theme_rules_judge(rules, draft->line, word,
                             word ? NULL : find_hint(draft->entry, juman)) |
           (tags & TAG_IDIOM ? THEME_BIT(THEME_IDIOM) : 0) |
           (tags & TAG_SOUND_WORD ? THEME_BIT(THEME_SOUND) : 0);
}

/* A theme would let a weakness choose 幼 for a player who meant 糸, or a harlot for しかし. */
static gboolean must_keep_back(const Draft *draft, GHashTable *known_readings)
{
    const Entry *entry = draft->entry;
    if (entry->rating != RATING_CLEAN)
        return !draft->line->common;
    return entry->familiarity == KNOWN_TO_FEW &&
           g_hash_table_contains(known_readings, entry->reading);
}

gboolean themes_assign(const GPtrArray *drafts, const Juman *juman, const char *wordnet_folder,
                       const char *data_folder, GError **error)
{
    g_autoptr(ThemeRules) rules = theme_rules_read(wordnet_folder, data_folder, error);
    if (!rules)
        return FALSE;
    g_autoptr(GHashTable) by_name = drafts_by_name(drafts);
    g_autoptr(GHashTable) juman_words = find_families(drafts, juman, by_name);
    g_autoptr(GHashTable) judged = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) known_readings = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        if (draft->entry->familiarity >= KNOWN_TO_ADULTS)
            g_hash_table_add(known_readings, draft->entry->reading);
    }

    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        gpointer themes = NULL;
        if (must_keep_back(draft, known_readings)) {
            draft->entry->themes = 0;
        } else if (!draft->graded) {
            if (!g_hash_table_lookup_extended(judged, draft->family, NULL, &themes)) {
                themes = GUINT_TO_POINTER(judge(rules, draft, juman, juman_words));
                g_hash_table_insert(judged, draft->family, themes);
            }
            draft->entry->themes = GPOINTER_TO_UINT(themes);
        }
    }
    return TRUE;
}
