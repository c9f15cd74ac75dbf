#include "noughts.h"

enum {
    BEST_WORTH = BOARD_SQUARES + 1
};

static const int lines[][BOARD_SIDE] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                        {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

static SquareSet squares_of_lines(const Noughts *board, int sum)
{
    SquareSet squares = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        const int *line = lines[i];
        if (board->at[line[0]] + board->at[line[1]] + board->at[line[2]] == sum)
            squares |= 1U << line[0] | 1U << line[1] | 1U << line[2];
    }
    return squares;
}

static SquareSet free_squares(const Noughts *board)
{
    SquareSet squares = 0;
    for (int square = 0; square < BOARD_SQUARES; square++)
        squares |= (SquareSet)(board->at[square] == MARK_NONE) << square;
    return squares;
}

Verdict noughts_verdict(const Noughts *board)
{
    if (squares_of_lines(board, BOARD_SIDE * MARK_MARU))
        return VERDICT_MARU;
    if (squares_of_lines(board, BOARD_SIDE * MARK_BATSU))
        return VERDICT_BATSU;
    return free_squares(board) ? VERDICT_OPEN : VERDICT_DRAW;
}

SquareSet noughts_winning_squares(const Noughts *board)
{
    return squares_of_lines(board, BOARD_SIDE) | squares_of_lines(board, -BOARD_SIDE);
}

void noughts_pass(Noughts *board)
{
    board->turn = -board->turn;
}

gboolean noughts_mark(Noughts *board, int square)
{
    if (square < 0 || square >= BOARD_SQUARES || board->at[square] != MARK_NONE ||
        noughts_verdict(board) != VERDICT_OPEN)
        return FALSE;
    board->at[square] = board->turn;
    noughts_pass(board);
    return TRUE;
}

SquareSet noughts_easy_squares(const Noughts *board, Rng *rng)
{
    const SquareSet open = free_squares(board);
    const SquareSet wins = open & squares_of_lines(board, 2 * board->turn);
    const SquareSet blocks = open & squares_of_lines(board, -2 * board->turn);
    if (wins)
        return wins;
    return blocks && rng_one_in(rng, 2) ? blocks : open;
}

/* What marking a free square is worth to the side that does it, if both then play their best: above
 * 0 for a win, and the more the sooner. The search stops once it is sure to be below `least`, and
 * need not be exact above `most`. */
static int worth_of(Noughts board, int square, int least, int most)
{
    noughts_mark(&board, square);
    const SquareSet open = free_squares(&board);
    if (noughts_winning_squares(&board))
        return 1 + __builtin_popcount(open);
    int worth = open ? most : 0;
    for (int reply = 0; reply < BOARD_SQUARES && worth > least; reply++) {
        if (open & 1U << reply) {
            const int after = -worth_of(board, reply, -worth, -least);
            worth = MIN(worth, after);
        }
    }
    return worth;
}

SquareSet noughts_best_squares(const Noughts *board)
{
    SquareSet squares = 0;
    int best = -BEST_WORTH;
    for (int square = 0; square < BOARD_SQUARES; square++) {
        if (board->at[square] != MARK_NONE)
            continue;
        const int worth = worth_of(*board, square, -BEST_WORTH, BEST_WORTH);
        if (worth > best)
            squares = 0;
        best = MAX(best, worth);
        squares |= (SquareSet)(worth == best) << square;
    }
    return squares;
}
