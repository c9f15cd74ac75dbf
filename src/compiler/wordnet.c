#include "wordnet.h"

#include "errors.h"
#include "lines.h"

#include <stdlib.h>
#include <string.h>

struct WordNet {
    GHashTable *synsets; /* offset → Synset */
    GHashTable *senses;  /* lemma → array of Synsets */
};

static void synset_free(gpointer data)
{
    Synset *synset = data;
    g_ptr_array_unref(synset->words);
    g_ptr_array_unref(synset->hypernyms);
    g_free(synset);
}

static const char *next_field(char **rest)
{
    return *rest ? strsep(rest, " ") : "";
}

static int next_number(char **rest, int base)
{
    return (int)strtol(next_field(rest), NULL, base);
}

static void skip_fields(char **rest, int count)
{
    for (int i = 0; *rest && i < count; i++)
        next_field(rest);
}

/* A synset may be pointed to before its own line is read, so it is made when first named. */
static Synset *next_synset(WordNet *wordnet, char **rest)
{
    gpointer offset = GINT_TO_POINTER(next_number(rest, 10));
    Synset *synset = g_hash_table_lookup(wordnet->synsets, offset);
    if (!synset) {
        synset = g_new0(Synset, 1);
        synset->words = g_ptr_array_new_full(1, g_free);
        synset->hypernyms = g_ptr_array_sized_new(1);
        g_hash_table_insert(wordnet->synsets, offset, synset);
    }
    return synset;
}

static gboolean is_licence(const char *line)
{
    return *line == ' ';
}

/* offset file n n_words (word id)… n_pointers (kind offset n source)… | definition */
static gboolean take_synset(char *line, gpointer wordnet, G_GNUC_UNUSED GError **error)
{
    if (is_licence(line))
        return TRUE;
    Synset *synset = next_synset(wordnet, &line);
    synset->file = next_number(&line, 10);
    skip_fields(&line, 1);
    for (int n_words = next_number(&line, 16); line && n_words > 0; n_words--) {
        g_ptr_array_add(synset->words, g_strdup(next_field(&line)));
        skip_fields(&line, 1);
    }
    for (int n_pointers = next_number(&line, 10); line && n_pointers > 0; n_pointers--) {
        if (*next_field(&line) == '@')
            g_ptr_array_add(synset->hypernyms, next_synset(wordnet, &line));
        else
            skip_fields(&line, 1);
        skip_fields(&line, 2);
    }
    return TRUE;
}

/* lemma n n_senses n_kinds kind… n_senses n_counted offset… */
static gboolean take_lemma(char *line, gpointer data, GError **error)
{
    if (is_licence(line))
        return TRUE;
    WordNet *wordnet = data;
    const char *lemma = next_field(&line);
    skip_fields(&line, 2);
    const int n_kinds = next_number(&line, 10);
    skip_fields(&line, n_kinds + 2);
    if (!line)
        return fail(error, "“%s” has no senses", lemma);

    GPtrArray *senses = g_ptr_array_sized_new(1);
    while (line)
        g_ptr_array_add(senses, next_synset(wordnet, &line));
    g_hash_table_insert(wordnet->senses, g_strdup(lemma), senses);
    return TRUE;
}

WordNet *wordnet_read(const char *folder, GError **error)
{
    g_autofree char *synsets = g_build_filename(folder, "data.noun", NULL);
    g_autofree char *lemmas = g_build_filename(folder, "index.noun", NULL);

    g_autoptr(WordNet) wordnet = g_new(WordNet, 1);
    wordnet->synsets = g_hash_table_new_full(NULL, NULL, NULL, synset_free);
    wordnet->senses =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    if (!lines_read(synsets, "UTF-8", take_synset, wordnet, error) ||
        !lines_read(lemmas, "UTF-8", take_lemma, wordnet, error))
        return NULL;
    return g_steal_pointer(&wordnet);
}

void wordnet_free(WordNet *wordnet)
{
    g_hash_table_unref(wordnet->senses);
    g_hash_table_unref(wordnet->synsets);
    g_free(wordnet);
}

const GPtrArray *wordnet_senses(const WordNet *wordnet, const char *lemma)
{
    return g_hash_table_lookup(wordnet->senses, lemma);
}

const GPtrArray *wordnet_senses_of_form(const WordNet *wordnet, const char *form)
{
    static const char *const plurals[][2] = {
        {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"men", "man"}, {"children", "child"},
    };
    const GPtrArray *senses = wordnet_senses(wordnet, form);
    for (gsize i = 0; !senses && i < G_N_ELEMENTS(plurals); i++) {
        if (!g_str_has_suffix(form, plurals[i][0]))
            continue;
        const int stem = (int)(strlen(form) - strlen(plurals[i][0]));
        g_autofree char *singular = g_strdup_printf("%.*s%s", stem, form, plurals[i][1]);
        senses = wordnet_senses(wordnet, singular);
    }
    return senses;
}

gboolean synset_is_name(const Synset *synset)
{
    for (guint i = 0; i < synset->words->len; i++)
        if (!g_ascii_isupper(*(const char *)synset->words->pdata[i]))
            return FALSE;
    return TRUE;
}
