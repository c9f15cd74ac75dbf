/* The exact solver. The best play is, among those with a hit, the one with the greatest power over
 * all targets; then the least harm; then the fewest tiles; then the first in letter order, where
 * an empty cell comes before あ. A puzzle borrows what it points to, and a solution is a plain
 * value. */
#pragma once

#include "judge.h"

enum {
    SOLVER_MAX_PLAYS = 1000
};

typedef struct {
    Play play;
    gint64 total;
    int harm;
    int tiles;
} Solution;

typedef struct {
    const ScoringContext *scoring;
    const Row *row;
    const Hand *hand; /* NULL stands for any letters. */
    int harm_below;   /* Unless it is 0, only plays that take less harm than this count. */
    /* Only plays with every tile in a hit, and none voiced on a change, count. */
    gboolean lean;
} Puzzle;

/* Writes up to `wanted` of the best plays to `solutions`, best first, and returns how many. If it
 * is cancelled, they are only the best seen so far. */
int solve(const Puzzle *puzzle, Solution *solutions, int wanted, GCancellable *cancellable);

/* The best play; all zeroes if no play has a hit. */
Solution solve_best(const Puzzle *puzzle);

/* The best play when only common words count and no hint has been paid for. Its total is par. */
Solution solve_par(const ScoringContext *scoring, const Row *row, const Hand *hand);
