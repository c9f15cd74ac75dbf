/* Made-up players, with as many words as a benchmark asks for. */
#pragma once

#include "game.h"

/* Unlocks up to `count` entries, in no order. */
void player_unlock(Game *game, const Dictionary *dictionary, int count);

/* A CSV file of words that no dictionary has. The caller owns it. */
GInputStream *player_invent_words(int count);
