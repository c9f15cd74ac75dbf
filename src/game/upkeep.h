/* Chores for a game that stays open. Whenever the player's words change, another thread loads them,
 * so that a long list does not hold up the next turn, and renews the backup. */
#pragma once

#include "game.h"

typedef struct Upkeep Upkeep;

/* Runs from the default main context. The game must outlive it. */
Upkeep *upkeep_start(Game *game);

/* Waits for a chore in progress, backs up anything written since, and frees the upkeep. */
void upkeep_stop(Upkeep *upkeep);
