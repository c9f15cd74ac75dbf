/* WordNet's nouns: each lemma's senses, and what each sense is a kind of. */
#pragma once

#include <glib.h>

typedef struct WordNet WordNet;

/* One sense, shared by its synonyms. */
typedef struct Synset {
    int file;                   /* the broad class that WordNet files it under: 5 for animals */
    GPtrArray *hypernyms;       /* the Synsets that it is a kind or an instance of */
    GPtrArray *names;           /* its capitalised words, such as He for helium, in lower case */
    const struct Synset *topic; /* the subject that it is a term of, or NULL */
} Synset;

typedef struct {
    char *lemma;       /* in lower case: "ice_cream" */
    GPtrArray *senses; /* at least one Synset */
    guint n_ranked;    /* the first senses are in order of frequency, and the rest in none */
} Noun;

/* The caller owns the WordNet, which owns all that it returns. */
WordNet *wordnet_read(const char *folder, GError **error);
void wordnet_free(WordNet *wordnet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WordNet, wordnet_free)

/* The noun with this lemma, or NULL. A compound is also found with its words run together. */
const Noun *wordnet_find(const WordNet *wordnet, const char *lemma);

/* The same for what may be a plural. */
const Noun *wordnet_find_form(const WordNet *wordnet, const char *form);

/* Whether the noun has a capital in one of its senses, as Hope the comedian does. */
gboolean noun_is_name(const Noun *noun, const Synset *sense);
