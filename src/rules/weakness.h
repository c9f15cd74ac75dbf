/* What a word must be to count three times against an enemy, or to wake a tile's ability.
 * Weaknesses are plain values. */
#pragma once

#include "dictionary.h"

enum {
    MAX_WEAKNESSES = 24
};

typedef enum {
    WEAK_TO_THEME,
    WEAK_TO_OWN_THEME,
    WEAK_TO_LENGTH,
    WEAK_TO_WORD,
} WeaknessKind;

typedef struct {
    WeaknessKind kind;
    Theme theme;
    int length; /* The word must have this many letters or more. */
    Letters word;
    const char *text; /* the own theme, or the word's true reading; interned */
} Weakness;

typedef struct {
    Weakness at[MAX_WEAKNESSES];
    int count;
} Weaknesses;

/* Reads "theme:food", "length:5" or "word:ねこ". A theme that is not built in must be one that an
 * entry of `own_entries`, which may be NULL, has. */
gboolean weakness_parse(const char *text, const GPtrArray *own_entries, Weakness *weakness,
                        GError **error);

/* Reads a list of them that is separated by commas. "" is an empty list. */
gboolean weaknesses_parse(const char *text, const GPtrArray *own_entries, Weaknesses *weaknesses,
                          GError **error);

/* As weakness_parse() reads it. The caller owns the string. */
char *weakness_to_string(const Weakness *weakness);

gboolean weakness_is_met(const Weakness *weakness, const Letters *word, const WordFacts *facts);

/* The first of them that the word meets, or NULL. */
const Weakness *weaknesses_find(const Weaknesses *weaknesses, const Letters *word,
                                const WordFacts *facts);

gboolean weakness_is_theme(const Weakness *weakness);

/* Whether it is a theme that this very entry has. */
gboolean weakness_is_theme_of(const Weakness *weakness, const Entry *entry);
