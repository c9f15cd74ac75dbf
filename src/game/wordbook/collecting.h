/* The player's collection of words outside a cast: counting it, unlocking a homophone, keeping one
 * for study. */
#pragma once

#include "game.h"

/* How many entries are unlocked and not hidden; 0 if that cannot be read. */
int collecting_count(Game *game);

/* A word that was stored as kana, such as the best of a run; "" if it is hidden, or NULL. */
const char *collecting_censor(Game *game, const char *kana);

gboolean collecting_is_unlocked(Game *game, const Entry *entry);

/* Unlocks an entry of a word that has been played. One that is unlocked already is left as it is.
 */
gboolean collecting_unlock(Game *game, const Entry *entry, GError **error);

gboolean collecting_is_kept(Game *game, const Entry *entry);
gboolean collecting_keep(Game *game, const Entry *entry, gboolean kept, GError **error);
