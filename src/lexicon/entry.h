/* An entry: one reading with one written form and its meaning. Entries are reference-counted, and
 * do not change once they are shared. */
#pragma once

#include "letter.h"
#include "theme.h"

/* Nested: each tier is part of those before it. A tier also names a vocabulary. */
typedef enum {
    TIER_NONE, /* not a word */
    TIER_ANY,
    TIER_COMMON,
    TIER_EVERYDAY,
    TIER_BEGINNER,
} Tier;

/* Whom a word is fit for. Only a clean one is ever an answer, or above TIER_ANY. */
typedef enum {
    RATING_CLEAN,
    RATING_GRIM,  /* violent or crude, as 殺人: it counts when it is played */
    RATING_ADULT, /* sexual, a slur or drug slang: it is no word unless the player asks for those */
} Rating;

typedef struct {
    char *reading;   /* hiragana, with its small kana */
    char *word;      /* as it is usually written: 猫, コーヒー */
    char *spelling;  /* the headword, which with the reading identifies it: 猫, 珈琲 */
    char *meaning;   /* "; " parts the senses, and ", " the glosses of one */
    Letters letters; /* of length 0 if the reading cannot fit a row */
    ThemeSet themes;
    GStrv own_themes; /* the player's own themes, or NULL */
    Tier tier;
    Rating rating;
    gboolean abridged; /* its meaning lacks an adult sense that the source has */
    gboolean own;      /* one of the player's words */
} Entry;

/* An entry of TIER_ANY with no themes, for the caller to fill in. */
Entry *entry_new(const char *reading, const char *word, const char *spelling, const char *meaning);
Entry *entry_ref(Entry *entry);
void entry_unref(Entry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, entry_unref)

/* An empty array that owns the entries put in it. */
GPtrArray *entry_array_new(void);

/* By reading and spelling, for hash tables of entries. */
guint entry_hash(gconstpointer entry);
gboolean entry_equal(gconstpointer first, gconstpointer second);

/* Sets its themes from ids; those that are not built in become its own themes. */
void entry_set_themes(Entry *entry, const char *const *ids);

/* The ids of all its themes, the built-in ones first. The caller owns them. */
GStrv entry_theme_ids(const Entry *entry);

/* Whether it has a theme, built in or its own. */
gboolean entry_has_theme(const Entry *entry, const char *id);

/* The first sense without its brackets or second spellings ("colour, color"), in 40 characters or
 * fewer. The caller owns it. */
char *entry_gist(const Entry *entry);

/* The reading as it is shown: in katakana for a word written so. */
const char *entry_kana(const Entry *entry);

/* The written form to show beside entry_kana(), or "" where that says it all. */
const char *entry_kanji(const Entry *entry);

/* Sorts an array of entries into gojūon order, keeping the order of equal readings. */
void entries_sort(GPtrArray *entries);
