#include "unknown-tags.h"

#include "edict.h"
#include "errors.h"
#include "lines.h"

#include <string.h>

enum {
    TOO_FREQUENT = 20
};

static gboolean take_first_word(char *line, gpointer words, G_GNUC_UNUSED GError **error)
{
    g_hash_table_add(words, g_strndup(line, strcspn(line, " ")));
    return TRUE;
}

static GHashTable *read_english(const char *wordnet_folder, GError **error)
{
    static const char *const files[] = {"index.noun", "index.verb", "index.adj", "index.adv"};
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(wordnet_folder, files[i], NULL);
        if (!lines_read(path, "UTF-8", take_first_word, words, error))
            return NULL;
    }
    return g_steal_pointer(&words);
}

/* Tags are abbreviations, which have no such endings. */
static gboolean is_english(GHashTable *english, const char *word)
{
    return g_hash_table_contains(english, word) ||
           g_regex_match_simple("^[a-z-]{3,}(s|ed|ing|ly|al|ic)$|^[a-z]{2,}-[a-z-]{4,}$", word, 0,
                                0);
}

/* Adds to the counts each unknown word in the brackets that a gloss starts with. */
static void count_words(GHashTable *counts, const char *gloss, gboolean starts_sense,
                        gboolean has_tags)
{
    const gsize length =
        *gloss == '(' ? strspn(gloss + 1, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ",:-") : 0;
    if (!length || !g_str_has_prefix(gloss + 1 + length, ") "))
        return;
    Tags next;
    const char *rest = gloss + length + strlen("() ");
    g_autofree char *group = g_strndup(gloss + 1, length);
    g_auto(GStrv) words = g_strsplit(group, ",", -1);
    gboolean is_among_tags = tags_read(rest, &next) != rest || (starts_sense && !has_tags);
    for (GStrv word = words; *word; word++)
        is_among_tags |= words[1] && tag_is_known(*word);
    for (GStrv word = words; *word && (starts_sense || is_among_tags); word++)
        if (g_ascii_islower(**word) && !tag_is_known(*word))
            g_hash_table_insert(
                counts, g_strdup(*word),
                GINT_TO_POINTER(GPOINTER_TO_INT(g_hash_table_lookup(counts, *word)) +
                                (is_among_tags ? TOO_FREQUENT : 1)));
}

static GHashTable *count_bracketed_words(const GPtrArray *lines)
{
    GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < lines->len; i++) {
        const EdictLine *line = lines->pdata[i];
        for (guint k = 0; k < line->senses->len; k++) {
            const EdictSense *sense = edict_line_sense(line, k);
            for (guint gloss = 0; gloss < sense->glosses->len; gloss++)
                count_words(counts, sense->glosses->pdata[gloss], gloss == 0,
                            sense->tags.flags != 0);
        }
    }
    return counts;
}

gboolean check_for_unknown_tags(const GPtrArray *lines, const char *wordnet_folder,
                                const char *data_folder, GError **error)
{
    g_autofree char *path = g_build_filename(data_folder, "lexicon", "gloss-openers.txt", NULL);
    g_autoptr(GHashTable) openers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) english = read_english(wordnet_folder, error);
    if (!english || !lines_read(path, "UTF-8", take_first_word, openers, error))
        return FALSE;

    g_autoptr(GHashTable) counts = count_bracketed_words(lines);
    g_autoptr(GList) words = g_list_sort(g_hash_table_get_keys(counts), (GCompareFunc)strcmp);
    g_autoptr(GString) unknown = g_string_new(NULL);
    for (const GList *word = words; word; word = word->next)
        if (!g_hash_table_contains(openers, word->data) &&
            (GPOINTER_TO_INT(g_hash_table_lookup(counts, word->data)) >= TOO_FREQUENT ||
             !is_english(english, word->data)))
            g_string_append_printf(unknown, " (%s)", (const char *)word->data);
    return !unknown->len ||
           fail(error,
                "This edition of EDICT has tags that are not known:%s. Add each to "
                "src/compiler/edict-tags.c or, if it is part of a gloss, to %s.",
                unknown->str, path);
}
