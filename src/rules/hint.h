/* Hints, which come in steps, and what they cost. */
#pragma once

#include "dealer.h"

typedef enum {
    HINT_NONE,
    HINT_CLUE,
    HINT_PLACE,  /* where in the row the answer lies */
    HINT_TILE,   /* one of its tiles */
    HINT_ANSWER, /* all of it; this one also halves the strike */
} Hint;

enum {
    MAX_STARS = 3
};

/* The most stars that can still be earned. */
int hint_most_stars(Hint hint);

/* The cells whose tile of the answer a hint gives away. */
CellSet hint_cells(Hint hint, const Deal *deal);
