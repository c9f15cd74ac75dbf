/* All that a player has: the dictionary, their database and the built-in pack. Each is opened when
 * it is first asked for, and the game owns it. For the thread that made it. */
#pragma once

#include "circuit.h"
#include "dictionary.h"
#include "store.h"

typedef struct Game Game;

Game *game_new(const char *lexicon_folder, const char *store_path);

/* With the installed lexicon and this user's database. */
Game *game_new_default(void);
void game_free(Game *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

const char *game_store_path(const Game *game);
Store *game_store(Game *game, GError **error);

/* The dictionary as it is now. Take a reference to keep it past the next call. */
Dictionary *game_dictionary(Game *game, GError **error);

const Circuit *game_circuit(Game *game);

/* Whether the player has been shown something that is shown once, such as a gimmick's rule. */
gboolean game_has_shown(Game *game, const char *what);
void game_mark_shown(Game *game, const char *what);
