#include "collecting.h"

#include "study.h"
#include "unlocked.h"

gboolean collecting_is_unlocked(Game *game, const Entry *entry)
{
    const Store *store = game_store(game, NULL);
    return store && unlocked_has(store, entry);
}

gboolean collecting_unlock(Game *game, const Entry *entry, GError **error)
{
    const Store *store = game_store(game, error);
    return store && (unlocked_has(store, entry) ||
                     unlocked_add(store, entry, g_get_real_time() / G_USEC_PER_SEC, error));
}

gboolean collecting_is_kept(Game *game, const Entry *entry)
{
    const Store *store = game_store(game, NULL);
    return store && study_is_kept(store, entry);
}

gboolean collecting_keep(Game *game, const Entry *entry, gboolean kept, GError **error)
{
    const Store *store = game_store(game, error);
    return store && study_keep(store, entry, kept, error);
}
