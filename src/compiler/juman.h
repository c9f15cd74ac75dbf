/* JUMAN's dictionary, which knows the standard spelling of some 30,000 words and sorts the nouns
 * among them into categories (動物) and domains (スポーツ). */
#pragma once

#include <glib.h>

typedef struct Juman Juman;

typedef struct {
    GPtrArray *categories; /* strings; a place name has the category 地名 */
    GPtrArray *domains;    /* strings */
    gboolean standard;     /* whether this is the word's standard spelling */
} JumanWord;

/* The caller owns the dictionary, which owns every word that it returns. */
Juman *juman_read(const char *folder, GError **error);
void juman_free(Juman *juman);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Juman, juman_free)

/* All that is known under a word_name(), or NULL. */
const JumanWord *juman_find(const Juman *juman, const char *name);

/* The longest noun of two or more characters that a compound ends with, in both its spelling and
 * its reading: 電車 for 路面電車. NULL if there is none. */
const JumanWord *juman_find_head(const Juman *juman, const char *reading, const char *spelling);
