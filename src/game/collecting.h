/* What a player does with words outside a cast: unlocking a homophone, keeping one for study. */
#pragma once

#include "game.h"

gboolean collecting_is_unlocked(Game *game, const Entry *entry);

/* Unlocks an entry of a word that has been played. One that is unlocked already is left as it is.
 */
gboolean collecting_unlock(Game *game, const Entry *entry, GError **error);

gboolean collecting_is_kept(Game *game, const Entry *entry);
gboolean collecting_keep(Game *game, const Entry *entry, gboolean kept, GError **error);
