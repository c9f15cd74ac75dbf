/* WordNet's nouns: each lemma's senses, and what each sense is a kind of. */
#pragma once

#include <glib.h>

typedef struct WordNet WordNet;

/* One sense, shared by its synonyms. */
typedef struct {
    int file;             /* the broad class that WordNet files it under: 5 for animals */
    GPtrArray *words;     /* its lemmas, with their capitals */
    GPtrArray *hypernyms; /* the Synsets that it is a kind or an instance of */
} Synset;

/* The caller owns the WordNet, which owns all that it returns. */
WordNet *wordnet_read(const char *folder, GError **error);
void wordnet_free(WordNet *wordnet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WordNet, wordnet_free)

/* The Synsets of a lemma such as "ice_cream", the most frequent first, or NULL. */
const GPtrArray *wordnet_senses(const WordNet *wordnet, const char *lemma);

/* The same for a lemma that may be a regular plural. */
const GPtrArray *wordnet_senses_of_form(const WordNet *wordnet, const char *form);

/* Whether all of the synset's words have capitals, as Hope the comedian does. */
gboolean synset_is_name(const Synset *synset);
