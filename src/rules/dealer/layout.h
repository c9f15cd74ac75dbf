/* Hiding one word in a row: where it lies, which letters are given, and the tiles to play it. */
#pragma once

#include "bag.h"

/* How well a word can be hidden, best first. */
typedef enum {
    FIT_USUAL,       /* three given letters, and two tiles or more, of which one was kept */
    FIT_NEW_TILES,   /* none was kept: odd tiles would pile up, and the new ones tell the answer */
    FIT_MORE_GIVENS, /* the hand or the shields call for more */
    FIT_ONE_TILE,
    FIT_NONE,
} Fit;

typedef struct {
    Fit fit;
    int start;
    CellSet given; /* of the word's own cells */
} Layout;

/* What is on the table before a deal. */
typedef struct {
    Row gimmicks; /* no letters */
    gboolean soft_walls;
    Hand hand; /* NO_LETTER where a tile is to be replaced */
    Deck pile; /* that replacements must come from, or empty if any will do */
} Table;

/* One of the best ways to hide a word, at random. No wall cuts it, no change misspells it, and no
 * weaken takes all its power. */
Layout layout_choose(const Table *table, const Letters *word, Rng *rng);

/* Gives the row its letters and draws its random changes, refills the hand, and writes the play
 * that makes the word. */
void layout_realise(const Layout *layout, const Table *table, const Letters *word, const Bag *bag,
                    Rng *rng, Row *row, Hand *hand, Play *play);
