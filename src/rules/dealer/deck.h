/* A deck, or the pile of it that is still to be drawn: the family of each tile. A plain value. */
#pragma once

#include "row.h"

enum {
    DECK_MIN_TILES = 12,
    DECK_MAX_TILES = 20,
};

typedef struct {
    Letter at[DECK_MAX_TILES];
    int count;
} Deck;

/* Where the first tile of the letter's family lies, or -1. */
int deck_find(const Deck *deck, Letter letter);

/* Takes out one tile of the letter's family, if there is one. */
void deck_take(Deck *deck, Letter letter);

/* Used tiles return when the rest have been drawn. If the pile has no more tiles than the hand
 * lacks, they all go into the hand, and all of the deck that is not in the hand becomes the next
 * pile. */
void deck_turn_over(const Deck *deck, Deck *pile, Hand *hand);
