/* A row that the solver has filled part of the way from the left, and the most it can come to. */
#pragma once

#include "hit-tree.h"
#include "scan.h"

/* All that the rest of a search depends on, with no padding: it is hashed as bytes. */
typedef struct {
    guint32 nodes[ROW_CELLS]; /* the prospect that each start has reached, or 0 */
    gint32 sums[MAX_TARGETS];
    guint32 spent; /* a bit for each slot of the hand */
    gint32 harm;
    Scan scan;
    guint8 tiles;
    guint8 cell; /* the next to fill */
    guint8 has_hit;
    CellSet idle; /* tiles that lie in no hit yet, if the search marks them */
    guint8 zero[2];
} Position;

G_STATIC_ASSERT(sizeof(Position) ==
                sizeof(guint32) * (ROW_CELLS + MAX_TARGETS + 2) + sizeof(Scan) + 6);

/* The most that the hits can sum to over all targets, the longest combo, and the fewest shields. */
typedef struct {
    int sum;
    int combo;
    int shields;
} Bound;

Position position_begin(const HitTree *tree);

/* Fills the next cell with a tile, which is of NO_LETTER for none. */
void position_advance(Position *position, const HitTree *tree, const Tile *tile);

/* Whether a tile is idle, and no window that covers it is still open. */
gboolean position_strands_a_tile(const Position *position);

/* FALSE if no way on from the position has a hit. */
gboolean position_bound(const Position *position, const HitTree *tree, Bound *best_case);

/* An outlook for each letter that the next cell might show. It is far quicker to come by than by
 * advancing with each, and a little more hopeful. */
typedef struct {
    Bound with_none;
    gint32 sum_gained[N_LETTERS + 1];
    guint8 combo_gained[N_LETTERS + 1];
} LetterBounds;

LetterBounds position_letter_bounds(const Position *position, const HitTree *tree,
                                    const Bound *now);

static inline gint64 bound_power(const Bound *best_case, const ScoringContext *scoring)
{
    return strike_power(scoring, best_case->sum, best_case->combo, best_case->shields);
}

static inline gint64 letter_bound_power(const LetterBounds *bounds, Letter letter,
                                        const ScoringContext *scoring)
{
    Bound best_case = bounds->with_none;
    best_case.sum += bounds->sum_gained[letter];
    best_case.combo += bounds->combo_gained[letter];
    return bound_power(&best_case, scoring);
}
