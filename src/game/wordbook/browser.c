#include "browser.h"

/* A catalogue, loaded by the first request that wants it. */
typedef struct {
    GMutex lock;
    Catalogue *catalogue;
} Slot;

struct Browser {
    Game *game;
    gint64 stamp;      /* of the database, when the slots were last emptied */
    Audience audience; /* and of the game, then */
    Slot *slots[N_COLLECTIONS];
};

typedef struct {
    Game *twin;
    Slot *slot;
    Collection collection;
    Criteria criteria;
    char *text; /* that the criteria point to */
    char *theme;
} Request;

static void slot_clear(gpointer data)
{
    Slot *slot = data;
    g_clear_pointer(&slot->catalogue, catalogue_unref);
    g_mutex_clear(&slot->lock);
}

static void slot_unref(Slot *slot)
{
    g_atomic_rc_box_release_full(slot, slot_clear);
}

static void empty_slots(Browser *browser)
{
    for (int i = 0; i < N_COLLECTIONS; i++)
        g_clear_pointer(&browser->slots[i], slot_unref);
}

Browser *browser_new(Game *game)
{
    Browser *browser = g_new0(Browser, 1);
    browser->game = game;
    return browser;
}

void browser_free(Browser *browser)
{
    empty_slots(browser);
    g_free(browser);
}

static gint64 current_stamp(const Browser *browser)
{
    const Store *store = game_store(browser->game, NULL);
    return store ? store_stamp(store) : 0;
}

gboolean browser_is_stale(const Browser *browser)
{
    return browser->stamp != current_stamp(browser) ||
           browser->audience != game_audience(browser->game);
}

static Slot *take_slot(Browser *browser, Collection collection)
{
    if (browser_is_stale(browser)) {
        empty_slots(browser);
        browser->stamp = current_stamp(browser);
        browser->audience = game_audience(browser->game);
    }
    if (!browser->slots[collection]) {
        browser->slots[collection] = g_atomic_rc_box_new0(Slot);
        g_mutex_init(&browser->slots[collection]->lock);
    }
    return g_atomic_rc_box_acquire(browser->slots[collection]);
}

static void request_free(gpointer data)
{
    Request *request = data;
    game_free(request->twin);
    slot_unref(request->slot);
    g_free(request->text);
    g_free(request->theme);
    g_free(request);
}

static Catalogue *catalogue_for(const Request *request, GCancellable *cancellable, GError **error)
{
    Slot *slot = request->slot;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&slot->lock);
    if (!slot->catalogue && !g_cancellable_set_error_if_cancelled(cancellable, error))
        slot->catalogue = catalogue_load(request->twin, request->collection, error);
    return slot->catalogue;
}

static void select_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             GCancellable *cancellable)
{
    const Request *request = data;
    GError *error = NULL;
    Catalogue *catalogue = catalogue_for(request, cancellable, &error);
    Selection *selection =
        catalogue ? selection_new(catalogue, &request->criteria, cancellable, &error) : NULL;
    if (selection)
        g_task_return_pointer(task, selection, (GDestroyNotify)selection_unref);
    else
        g_task_return_error(task, error);
}

void browser_select_async(Browser *browser, Collection collection, const Criteria *criteria,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    Request *request = g_new(Request, 1);
    *request = (Request){game_new_twin(browser->game), take_slot(browser, collection), collection,
                         *criteria};
    request->criteria.text = request->text = g_strdup(criteria->text);
    request->criteria.theme = request->theme = g_strdup(criteria->theme);

    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, request, request_free);
    g_task_run_in_thread(task, select_in_thread);
}

Selection *browser_select_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
