#include "upkeep.h"

#include "my-words.h"

#define BETWEEN_BACKUPS_OF_PLAY (10 * G_TIME_SPAN_MINUTE)

struct Upkeep {
    Game *game;
    UpkeepReplaced replaced;
    gpointer data;
    GThreadPool *worker;
    guint timer;
    gint64 begun;    /* The chores were last begun at this monotonic time. */
    gint64 revision; /* The player's words had this revision then. */
    gint64 stamp;    /* The database had this stamp then. */
};

/* Trouble with the database is reported by whatever the player does next. */
static void do_chores(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    g_autoptr(Game) twin = data;
    game_own_words(twin, NULL);
    game_back_up(twin, NULL);
}

static void begin_chores_if_due(Upkeep *upkeep, const Store *store)
{
    const gint64 now = g_get_monotonic_time();
    const gint64 stamp = store_stamp(store);
    const gboolean has_played =
        stamp != upkeep->stamp && now - upkeep->begun >= BETWEEN_BACKUPS_OF_PLAY;
    gint64 revision = 0;
    if (my_words_revision(store, &revision, NULL) && (revision != upkeep->revision || has_played) &&
        g_thread_pool_unprocessed(upkeep->worker) == 0) {
        upkeep->begun = now;
        upkeep->revision = revision;
        upkeep->stamp = stamp;
        g_thread_pool_push(upkeep->worker, game_new_twin(upkeep->game), NULL);
    }
}

static gboolean look_for_chores(gpointer data)
{
    Upkeep *upkeep = data;
    const Store *store = game_store(upkeep->game, NULL);
    if (store_is_replaced(store)) {
        upkeep->replaced(upkeep->data);
    } else {
        store_flush(store);
        begin_chores_if_due(upkeep, store);
    }
    return G_SOURCE_CONTINUE;
}

Upkeep *upkeep_start(Game *game, UpkeepReplaced replaced, gpointer data)
{
    g_return_val_if_fail(game && game_store(game, NULL) && replaced, NULL);
    Upkeep *upkeep = g_new0(Upkeep, 1);
    *upkeep = (Upkeep){game, replaced, data};
    upkeep->worker = g_thread_pool_new(do_chores, NULL, 1, FALSE, NULL);
    upkeep->timer = g_timeout_add_seconds(1, look_for_chores, upkeep);
    return upkeep;
}

/* The game's own connection makes this backup, for it can still read a file that was deleted. */
void upkeep_stop(Upkeep *upkeep)
{
    g_source_remove(upkeep->timer);
    g_thread_pool_free(upkeep->worker, FALSE, TRUE);
    game_back_up(upkeep->game, NULL);
    g_free(upkeep);
}
