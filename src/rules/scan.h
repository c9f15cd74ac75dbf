/* The scan: which windows are hits, and how they wear walls and shields. It is a plain value.
 *
 * The rules take one start cell at a time. This takes one end cell at a time, so that the solver
 * can share the scan of a row's beginning among all its endings. The outcome is the same: whether
 * a wall stops a window depends only on hits that end on it from earlier starts, and those come
 * first in both orders. */
#pragma once

#include "row.h"

typedef struct {
    gint16 walls[ROW_CELLS];
    gint16 shields[ROW_CELLS];
    CellSet open;   /* The windows from these starts still grow. */
    CellSet beyond; /* Of those, these have passed a soft wall. */
    CellSet empty;  /* the cells that take tiles */
    guint8 soft_walls;
    gint16 combo;
} Scan;

/* The hits that end on one cell, as sets of their starts. */
typedef struct {
    CellSet all;
    CellSet in_combo;
} ScanHits;

Scan scan_begin(const Row *row, gboolean soft_walls);

/* Grows every open window onto `cell`, which holds a letter. `words` are the starts from which the
 * letters up to here make a word. */
ScanHits scan_letter(Scan *scan, int cell, CellSet words);

/* Ends every window at a cell that was left empty. */
void scan_gap(Scan *scan);

int scan_standing_shields(const Scan *scan);
