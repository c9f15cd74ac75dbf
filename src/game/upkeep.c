#include "upkeep.h"

#include "my-words.h"

struct Upkeep {
    Game *game;
    GThreadPool *worker;
    guint timer;
    gint64 revision; /* of the words, when chores were last begun */
    gint64 stamp;    /* and of the whole database */
};

/* Trouble with the database is reported by whatever the player does next. */
static void do_chores(gpointer data, G_GNUC_UNUSED gpointer unused)
{
    g_autoptr(Game) twin = data;
    game_own_words(twin, NULL);
    game_back_up(twin, NULL);
}

static gboolean look_for_chores(gpointer data)
{
    Upkeep *upkeep = data;
    const Store *store = game_store(upkeep->game, NULL);
    gint64 revision = 0;
    if (store && my_words_revision(store, &revision, NULL) && revision != upkeep->revision &&
        g_thread_pool_unprocessed(upkeep->worker) == 0) {
        upkeep->revision = revision;
        upkeep->stamp = store_stamp(store);
        g_thread_pool_push(upkeep->worker, game_new_twin(upkeep->game), NULL);
    }
    return G_SOURCE_CONTINUE;
}

Upkeep *upkeep_start(Game *game)
{
    Upkeep *upkeep = g_new0(Upkeep, 1);
    upkeep->game = game;
    upkeep->worker = g_thread_pool_new(do_chores, NULL, 1, FALSE, NULL);
    upkeep->timer = g_timeout_add_seconds(1, look_for_chores, upkeep);
    return upkeep;
}

void upkeep_stop(Upkeep *upkeep)
{
    g_source_remove(upkeep->timer);
    g_thread_pool_free(upkeep->worker, FALSE, TRUE);
    const Store *store = game_store(upkeep->game, NULL);
    if (store && store_stamp(store) != upkeep->stamp)
        game_back_up(upkeep->game, NULL);
    g_free(upkeep);
}
