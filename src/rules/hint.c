#include "hint.h"

int hint_most_stars(Hint hint)
{
    return MAX_STARS - MAX((int)hint - HINT_CLUE, 0);
}

CellSet hint_cells(Hint hint, const Deal *deal)
{
    const CellSet tiles =
        cell_span(deal->answer_start, deal->answer->letters.length) & row_empty_cells(&deal->row);
    if (hint != HINT_TILE)
        return hint == HINT_ANSWER ? tiles : 0;

    /* The first tile that matters: any tile would do on a change. */
    const CellSet plain = tiles & ~row_cells_with(&deal->row, GIMMICK_CHANGE);
    return CELL_BIT(__builtin_ctz(plain ? plain : tiles));
}
