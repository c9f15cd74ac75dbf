/* Where tiles come from: a deck, or else an endless bag that is weighted by how often each family
 * occurs in common words. */
#pragma once

#include "deck.h"
#include "dictionary.h"
#include "rng.h"
#include "row.h"

typedef struct {
    Tile tiles[N_LETTERS + 1];  /* by family: the tile, with any attributes, that it comes as */
    int weights[N_LETTERS + 1]; /* by letter */
    int total_weight;
    Deck deck; /* of DECK_MIN_TILES or more, or empty for the endless bag */
} Bag;

/* A bag of plain tiles. */
Bag bag_new(const Dictionary *dictionary);

/* From now on the tile's family comes as this tile. */
void bag_enchant(Bag *bag, const Tile *tile);

/* The tile that writes a letter. */
Tile bag_tile(const Bag *bag, Letter letter);

Letter bag_draw_letter(const Bag *bag, Rng *rng);
