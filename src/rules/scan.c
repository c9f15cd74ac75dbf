#include "scan.h"

Scan scan_begin(const Row *row, gboolean soft_walls)
{
    Scan scan = {.empty = row_empty_cells(row), .soft_walls = soft_walls};
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        scan.walls[cell] = (gint16)row->at[cell].wall;
        scan.shields[cell] = (gint16)row->at[cell].shield;
    }
    return scan;
}

static void wear(gint16 *durability)
{
    *durability -= *durability > 0;
}

static void land_hit(Scan *scan, int first, int last)
{
    scan->combo++;
    wear(&scan->walls[first]);
    wear(&scan->walls[last]);
    for (int cell = first; cell <= last; cell++)
        wear(&scan->shields[cell]);
}

ScanHits scan_letter(Scan *scan, int cell, CellSet words)
{
    ScanHits hits = {0};
    for (CellSet rest = scan->open; rest; rest &= rest - 1) {
        const int start = __builtin_ctz(rest);
        const CellSet self = CELL_BIT(start);
        const gboolean wall_stood = scan->walls[cell] > 0;
        const gboolean holds_tile = scan->empty & cell_span(start, cell - start + 1);

        if (words & self && holds_tile) {
            hits.all |= self;
            if (!(scan->beyond & self)) {
                hits.in_combo |= self;
                land_hit(scan, start, cell);
            }
        }
        if (wall_stood && scan->soft_walls)
            scan->beyond |= self;
        else if (wall_stood)
            scan->open &= ~self;
    }
    scan->open |= CELL_BIT(cell);
    return hits;
}

void scan_gap(Scan *scan)
{
    scan->open = 0;
    scan->beyond = 0;
}

int scan_standing_shields(const Scan *scan)
{
    int standing = 0;
    for (int cell = 0; cell < ROW_CELLS; cell++)
        standing += scan->shields[cell] > 0;
    return standing;
}
