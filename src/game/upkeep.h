/* Chores for a game that stays open. Whenever the player's words change, another thread loads them,
 * so that a long list does not hold up the next turn, and makes a backup. Play alone is backed up
 * every few minutes. */
#pragma once

#include "game.h"

typedef struct Upkeep Upkeep;

/* Called when store_is_replaced(). It must let go of all that was read from the database, and stop
 * the upkeep. */
typedef void (*UpkeepReplaced)(gpointer data);

/* Runs from the default main context. The game must outlive it, and have its store open. */
Upkeep *upkeep_start(Game *game, UpkeepReplaced replaced, gpointer data);

/* Waits for a chore in progress, makes a backup, and frees the upkeep. */
void upkeep_stop(Upkeep *upkeep);
