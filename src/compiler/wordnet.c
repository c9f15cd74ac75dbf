#include "wordnet.h"

#include "errors.h"
#include "lines.h"

#include <stdlib.h>
#include <string.h>

struct WordNet {
    GHashTable *synsets;   /* offset → Synset */
    GHashTable *nouns;     /* lemma → Noun */
    GHashTable *compounds; /* "icecream" → the Noun in `nouns` */
};

static void synset_free(gpointer data)
{
    Synset *synset = data;
    g_ptr_array_unref(synset->hypernyms);
    g_ptr_array_unref(synset->names);
    g_free(synset);
}

static void noun_free(gpointer data)
{
    Noun *noun = data;
    g_free(noun->lemma);
    g_ptr_array_unref(noun->senses);
    g_free(noun);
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
        synset->hypernyms = g_ptr_array_sized_new(1);
        synset->names = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(wordnet->synsets, offset, synset);
    }
    return synset;
}

static gboolean is_licence(const char *line)
{
    return *line == ' ';
}

/* "Moon, moon" is no name, as it can do without its capital. */
static void read_words(Synset *synset, char **rest)
{
    for (int count = next_number(rest, 16); *rest && count > 0; count--) {
        const char *word = next_field(rest);
        guint twin = 0;
        if (g_ascii_isupper(*word))
            g_ptr_array_add(synset->names, g_ascii_strdown(word, -1));
        else if (g_ptr_array_find_with_equal_func(synset->names, word, g_str_equal, &twin))
            g_ptr_array_remove_index(synset->names, twin);
        skip_fields(rest, 1);
    }
}

static void read_pointers(WordNet *wordnet, Synset *synset, char **rest)
{
    for (int count = next_number(rest, 10); *rest && count > 0; count--) {
        const char *kind = next_field(rest);
        if (*kind == '@')
            g_ptr_array_add(synset->hypernyms, next_synset(wordnet, rest));
        else if (g_str_equal(kind, ";c"))
            synset->topic = next_synset(wordnet, rest);
        else
            skip_fields(rest, 1);
        skip_fields(rest, 2);
    }
}

/* offset file n n_words (word id)… n_pointers (kind offset n source)… | definition */
static gboolean take_synset(char *line, gpointer wordnet, G_GNUC_UNUSED GError **error)
{
    if (is_licence(line))
        return TRUE;
    Synset *synset = next_synset(wordnet, &line);
    synset->file = next_number(&line, 10);
    skip_fields(&line, 1);
    read_words(synset, &line);
    read_pointers(wordnet, synset, &line);
    return TRUE;
}

/* The caller owns the string. */
static char *run_together(const char *lemma)
{
    GString *word = g_string_new(NULL);
    for (const char *p = lemma; *p; p++)
        if (*p != '_' && *p != '-')
            g_string_append_c(word, *p);
    return g_string_free(word, FALSE);
}

/* lemma n n_senses n_kinds kind… n_senses n_ranked offset… */
static gboolean take_noun(char *line, gpointer data, GError **error)
{
    if (is_licence(line))
        return TRUE;
    WordNet *wordnet = data;
    const char *lemma = next_field(&line);
    skip_fields(&line, 2);
    const int n_kinds = next_number(&line, 10);
    skip_fields(&line, n_kinds + 1);
    const int n_ranked = next_number(&line, 10);
    if (!line || g_hash_table_contains(wordnet->nouns, lemma))
        return fail(error, "this is not a line of WordNet's index");

    Noun *noun = g_new(Noun, 1);
    *noun = (Noun){g_strdup(lemma), g_ptr_array_sized_new(1), n_ranked};
    while (line)
        g_ptr_array_add(noun->senses, next_synset(wordnet, &line));
    g_hash_table_insert(wordnet->nouns, noun->lemma, noun);
    if (strpbrk(lemma, "_-"))
        g_hash_table_insert(wordnet->compounds, run_together(lemma), noun);
    return TRUE;
}

WordNet *wordnet_read(const char *folder, GError **error)
{
    g_autofree char *synsets = g_build_filename(folder, "data.noun", NULL);
    g_autofree char *nouns = g_build_filename(folder, "index.noun", NULL);

    g_autoptr(WordNet) wordnet = g_new(WordNet, 1);
    wordnet->synsets = g_hash_table_new_full(NULL, NULL, NULL, synset_free);
    wordnet->nouns = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, noun_free);
    wordnet->compounds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!lines_read(synsets, "UTF-8", take_synset, wordnet, error) ||
        !lines_read(nouns, "UTF-8", take_noun, wordnet, error))
        return NULL;
    return g_steal_pointer(&wordnet);
}

void wordnet_free(WordNet *wordnet)
{
    g_hash_table_unref(wordnet->compounds);
    g_hash_table_unref(wordnet->nouns);
    g_hash_table_unref(wordnet->synsets);
    g_free(wordnet);
}

const Noun *wordnet_find(const WordNet *wordnet, const char *lemma)
{
    const Noun *noun = g_hash_table_lookup(wordnet->nouns, lemma);
    if (noun)
        return noun;
    g_autofree char *word = run_together(lemma);
    noun = g_hash_table_lookup(wordnet->compounds, word);
    return noun ? noun : g_hash_table_lookup(wordnet->nouns, word);
}

const Noun *wordnet_find_form(const WordNet *wordnet, const char *form)
{
    static const char *const plurals[][2] = {
        {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"men", "man"}, {"children", "child"},
    };
    const Noun *noun = wordnet_find(wordnet, form);
    for (gsize i = 0; !noun && i < G_N_ELEMENTS(plurals); i++) {
        if (!g_str_has_suffix(form, plurals[i][0]))
            continue;
        const int stem = (int)(strlen(form) - strlen(plurals[i][0]));
        g_autofree char *singular = g_strdup_printf("%.*s%s", stem, form, plurals[i][1]);
        noun = wordnet_find(wordnet, singular);
    }
    return noun;
}

gboolean noun_is_name(const Noun *noun, const Synset *sense)
{
    return g_ptr_array_find_with_equal_func(sense->names, noun->lemma, g_str_equal, NULL);
}
