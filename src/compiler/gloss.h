/* Just enough English to find the noun that a gloss is about. */
#pragma once

#include "wordnet.h"

/* The words of a text, in their own case and without punctuation. The caller owns them. */
GStrv gloss_words(const char *text);

typedef struct {
    const Noun *noun; /* or NULL if WordNet has none */
    gboolean capitalised;
} GlossHead;

/* The head of a gloss: "rice cake" in "type of sticky rice cake eaten at New Year (in Japan)". */
GlossHead gloss_head(const char *gloss, const WordNet *wordnet);

/* The genus or family that a text names, as in "cat (Felis catus)", or NULL. */
const Noun *gloss_taxon(const char *text, const WordNet *wordnet);
