#include "adventure-private.h"

#include "collecting.h"
#include "errors.h"
#include "journey-archive.h"

#include <glib/gi18n.h>

#define LAST_PLAYED_KEY "adventure:last"

static gboolean is_built_in(const Campaign *campaign)
{
    return !g_file_is_native(campaign->pack->folder);
}

/* A player's own pack is known by its folder: two copies of one pack soon differ. */
static char *key_of(const Campaign *campaign, int slot)
{
    g_autofree char *folder = g_file_get_uri(campaign->pack->folder);
    return is_built_in(campaign) ? g_strdup_printf("save:adventure:%d", slot + 1)
                                 : g_strdup_printf("save:pack:%d:%s", slot + 1, folder);
}

char *slot_read(Game *game, const Campaign *campaign, int slot, GError **error)
{
    const Store *store = game_store(game, error);
    g_autofree char *key = key_of(campaign, slot);
    GError *failure = NULL;
    char *snapshot = store ? store_get(store, key, &failure) : NULL;
    if (failure)
        g_propagate_error(error, failure);
    else if (store && !snapshot)
        g_set_error(error, NM_ERROR, NM_ERROR_NOT_FOUND, _("Slot %d is empty"), slot + 1);
    return snapshot;
}

static int chapter_reached(const Journey *journey)
{
    const Stage *stage =
        journey->phase == PHASE_MAP ? journey_next_stage(journey) : journey->visit.stage;
    return stage ? stage->chapter : (int)journey->campaign->chapters->len - 1;
}

gboolean slot_write(const Store *store, int slot, const Journey *journey, GError **error)
{
    g_autofree char *key = key_of(journey->campaign, slot);
    g_autofree char *snapshot = journey_save(journey);
    g_autofree char *last = g_strdup_printf("%d %d", slot, chapter_reached(journey));
    return store_set(store, key, snapshot, error) &&
           (!is_built_in(journey->campaign) || store_set(store, LAST_PLAYED_KEY, last, error));
}

gboolean adventure_last_played(Game *game, int *slot, int *chapter)
{
    const Store *store = NULL;
    game_store_if_any(game, &store, NULL);
    g_autofree char *text = store ? store_get(store, LAST_PLAYED_KEY, NULL) : NULL;
    g_auto(GStrv) parts = g_strsplit(text ? text : "", " ", -1);
    guint64 numbers[2] = {0};
    const gboolean found =
        g_strv_length(parts) == 2 &&
        g_ascii_string_to_unsigned(parts[0], 10, 0, ADVENTURE_SLOTS - 1, &numbers[0], NULL) &&
        g_ascii_string_to_unsigned(parts[1], 10, 0, MAX_STAGES, &numbers[1], NULL);
    *slot = (int)numbers[0];
    *chapter = (int)numbers[1];
    return found;
}

gboolean adventure_peek(Game *game, const Campaign *campaign, int slot, Journey *journey,
                        GError **error)
{
    g_autofree char *snapshot = slot_read(game, campaign, slot, error);
    if (!snapshot || !journey_peek(snapshot, campaign, journey, error))
        return FALSE;
    journey->words_collected = collecting_count(game);
    return TRUE;
}

gboolean adventure_erase(Game *game, const Campaign *campaign, int slot, GError **error)
{
    int last = 0;
    int chapter = 0;
    const gboolean was_last =
        is_built_in(campaign) && adventure_last_played(game, &last, &chapter) && last == slot;
    game_back_up(game, NULL); /* the only way back, but a full disk is no reason to refuse */
    const Store *store = game_store(game, error);
    g_autofree char *key = key_of(campaign, slot);
    g_autoptr(SqlTransaction) transaction = store ? sql_begin(store_db(store), error) : NULL;
    return transaction && store_set(store, key, NULL, error) &&
           (!was_last || store_set(store, LAST_PLAYED_KEY, NULL, error)) &&
           sql_commit(transaction, error);
}
