/* The solver's map of a row: for each start cell, a tree of just the words that could be hits
 * there, with the most that each branch can still bring. Every figure errs on the high side. */
#pragma once

#include "judge.h"

typedef struct {
    guint32 first_child; /* 0 is none */
    guint32 next_sibling;
    gint32 power;       /* of the hit that ends here */
    gint32 total;       /* the same, summed over the targets */
    gint32 total_ahead; /* the most that longer words from this start add to it */
    Letter letter;
    guint8 weak;
    guint8 is_hit : 1;
    guint8 adds_combo : 1;
    guint8 combo_ahead;
} HitNode;

typedef struct {
    const ScoringContext *scoring; /* both borrowed */
    const Row *row;
    HitNode *nodes; /* node 0 is a dead end */
    guint32 n_nodes;
    guint32 room;
    guint32 roots[ROW_CELLS];
    CellSet combo_starts[ROW_CELLS]; /* by last cell: where a hit that adds combo might start */
} HitTree;

/* A NULL hand means any letters. */
void hit_tree_init(HitTree *tree, const ScoringContext *scoring, const Row *row, const Hand *hand);
void hit_tree_clear(HitTree *tree);
