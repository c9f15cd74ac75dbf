/* A game of ○× in words. */
#pragma once

#include "marubatsu.h"

/* Returns where a square is, as in "Top left". The string is static. */
const char *square_name(int square);

/* "○", "×" or "empty", and how a game ended. The strings are static. */
const char *mark_name(Mark mark);
const char *verdict_name(Verdict verdict);

/* Returns what has just happened, and then whose turn it is or who has won. The caller owns it. */
char *commentary_new(const StageState *stage_state, const GArray *news);
