#include "themes.h"

#include "errors.h"
#include "kana.h"
#include "lines.h"
#include "theme-rules.h"
#include "word-list.h"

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

typedef struct {
    const char *path;
    GHashTable *by_name;
    GHashTable *judged; /* family → ThemeSet */
} Corrections;

static gboolean take_correction(const char *const *fields, gpointer data, GError **error)
{
    const Corrections *corrections = data;
    ThemeSet themes = 0;
    g_auto(GStrv) ids = g_strsplit(fields[2], ",", -1);
    for (GStrv id = ids; *id && !g_str_equal(fields[2], "-"); id++) {
        Theme theme = 0;
        if (!theme_from_id(*id, &theme))
            return fail(error, "“%s” is not a theme", *id);
        themes |= THEME_BIT(theme);
    }
    g_autofree char *name = word_name_in_row(fields);
    const Draft *draft = drafts_find_listed(corrections->by_name, name, corrections->path);
    if (draft)
        g_hash_table_insert(corrections->judged, draft->family, GUINT_TO_POINTER(themes));
    return TRUE;
}

static ThemeSet judge(const ThemeRules *rules, const Draft *draft, const Juman *juman,
                      GHashTable *juman_words)
{
    const JumanWord *word = g_hash_table_lookup(juman_words, draft->family);
    return theme_rules_judge(rules, draft->line, word,
                             word ? NULL : find_hint(draft->entry, juman));
}

gboolean themes_assign(const GPtrArray *drafts, const Juman *juman, const char *wordnet_folder,
                       const char *data_folder, GError **error)
{
    g_autofree char *path = g_build_filename(data_folder, "words", "themes.tsv", NULL);
    g_autoptr(GHashTable) by_name = drafts_by_name(drafts);
    g_autoptr(GHashTable) judged = g_hash_table_new(g_str_hash, g_str_equal);
    if (!rows_read(path, 3, take_correction, &(Corrections){path, by_name, judged}, error))
        return FALSE;
    g_autoptr(ThemeRules) rules = theme_rules_read(wordnet_folder, data_folder, error);
    if (!rules)
        return FALSE;

    g_autoptr(GHashTable) juman_words = find_families(drafts, juman, by_name);
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        /* A theme would let a weakness choose the harlot 私窩子 for a player who meant しかし. */
        if (draft->entry->rating != RATING_CLEAN && !draft->line->common)
            continue;
        gpointer themes = NULL;
        if (!g_hash_table_lookup_extended(judged, draft->family, NULL, &themes)) {
            themes = GUINT_TO_POINTER(judge(rules, draft, juman, juman_words));
            g_hash_table_insert(judged, draft->family, themes);
        }
        draft->entry->themes = GPOINTER_TO_UINT(themes);
    }
    return TRUE;
}
