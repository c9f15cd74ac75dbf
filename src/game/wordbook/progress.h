/* How much of the dictionary the player has collected. It counts common words, which one can hope
 * to meet, and homophones as one. */
#pragma once

#include "dictionary.h"

/* The rows of the gojūon table, あ to わ. ん stands with わ. */
enum {
    N_KANA_ROWS = 10,
    NO_KANA_ROW = -1,
};

/* The row's first letter, as a static string. */
const char *kana_row_name(int row);

/* The row of a reading's first letter; NO_KANA_ROW if it starts with anything else. */
int kana_row_of(const char *reading);

typedef struct {
    guint found;
    guint total;
} Share;

typedef struct {
    Share all;
    Share rows[N_KANA_ROWS];
    Share themes[N_THEMES];
} Progress;

/* `unlocked` is an array of Unlocked. */
Progress progress_measure(const Dictionary *dictionary, const GArray *unlocked);
