/* Noughts and crosses: the board, who has won on it, and the computer's choice. A plain value. */
#pragma once

#include "rng.h"

enum {
    BOARD_SIDE = 3,
    BOARD_SQUARES = BOARD_SIDE * BOARD_SIDE, /* They are numbered row by row, from 0. */
};

/* A line is won when its marks sum to 3 or −3. */
typedef enum {
    MARK_BATSU = -1,
    MARK_NONE = 0,
    MARK_MARU = 1,
} Mark;

typedef enum {
    VERDICT_OPEN,
    VERDICT_MARU,
    VERDICT_BATSU,
    VERDICT_DRAW,
} Verdict;

typedef struct {
    Mark at[BOARD_SQUARES];
    Mark turn;
} Noughts;

/* Bit n is square n. */
typedef guint SquareSet;

Verdict noughts_verdict(const Noughts *board);

/* The squares of each line that has been won. */
SquareSet noughts_winning_squares(const Noughts *board);

/* Marks a square for the side whose turn it is, and hands the turn over. FALSE, with nothing
 * changed, if the square is taken or the game is over. */
gboolean noughts_mark(Noughts *board, int square);
void noughts_pass(Noughts *board);

/* The squares worth choosing in an open game. The easy computer takes a win, and blocks a line only
 * one time in two; the unbeatable one takes those that end best, and win soonest or lose latest. */
SquareSet noughts_easy_squares(const Noughts *board, Rng *rng);
SquareSet noughts_best_squares(const Noughts *board);
