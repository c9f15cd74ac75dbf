#include "game.h"

#include "installation.h"

#define QUICK_PACK "resource:///io/github/nanamoji/Nanamoji/packs/quick"

struct Game {
    char *lexicon_folder;
    char *store_path;
    Store *store;
    Dictionary *dictionary;
    Circuit *circuit;
};

Game *game_new(const char *lexicon_folder, const char *store_path)
{
    Game *game = g_new0(Game, 1);
    game->lexicon_folder = g_strdup(lexicon_folder);
    game->store_path = g_strdup(store_path);
    return game;
}

Game *game_new_default(void)
{
    g_autofree char *lexicon_folder = installation_lexicon_folder();
    g_autofree char *store_path = store_default_path();
    return game_new(lexicon_folder, store_path);
}

void game_free(Game *game)
{
    g_clear_pointer(&game->circuit, circuit_free);
    g_clear_pointer(&game->dictionary, dictionary_unref);
    g_clear_pointer(&game->store, store_close);
    g_free(game->store_path);
    g_free(game->lexicon_folder);
    g_free(game);
}

const char *game_store_path(const Game *game)
{
    return game->store_path;
}

Store *game_store(Game *game, GError **error)
{
    if (!game->store)
        game->store = store_open(game->store_path, error);
    return game->store;
}

Dictionary *game_dictionary(Game *game, GError **error)
{
    if (!game->dictionary) {
        g_autoptr(Lexicon) lexicon = lexicon_open(game->lexicon_folder, error);
        game->dictionary = lexicon ? dictionary_new(lexicon, NULL) : NULL;
    }
    return game->dictionary;
}

const Circuit *game_circuit(Game *game)
{
    if (!game->circuit) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GFile) folder = g_file_new_for_uri(QUICK_PACK);
        game->circuit = circuit_load(folder, &error);
        if (!game->circuit)
            g_error("The built-in pack is broken:\n%s", error->message);
    }
    return game->circuit;
}

gboolean game_has_shown(Game *game, const char *what)
{
    const Store *store = game_store(game, NULL);
    g_autofree char *key = g_strconcat("shown:", what, NULL);
    g_autofree char *value = store ? store_get(store, key, NULL) : NULL;
    return value != NULL;
}

/* If this cannot be written, the worst that follows is a tip shown twice. */
void game_mark_shown(Game *game, const char *what)
{
    const Store *store = game_store(game, NULL);
    g_autofree char *key = g_strconcat("shown:", what, NULL);
    if (store)
        store_set(store, key, "", NULL);
}
