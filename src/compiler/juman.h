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

/* All that is known under a reading in hiragana and a spelling, or NULL. */
const JumanWord *juman_find(const Juman *juman, const char *reading, const char *spelling);

/* The same if it has a category. Without a spelling, all the nouns so read, taken together. */
const JumanWord *juman_find_noun(const Juman *juman, const char *reading, const char *spelling);

/* The longest noun that a compound ends with, in both its spelling and its reading: 電車 for
 * 路面電車. NULL if there is none. */
const JumanWord *juman_find_head(const Juman *juman, const char *reading, const char *spelling);
