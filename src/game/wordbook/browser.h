/* Browsing the Wordbook without holding up the window: catalogues are loaded and searched on other
 * threads, with connections of their own, and are kept until the database changes. */
#pragma once

#include "selection.h"

typedef struct Browser Browser;

/* The game must outlive the browser. Requests may outlive both. */
Browser *browser_new(Game *game);
void browser_free(Browser *browser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Browser, browser_free)

/* Whether the database has been written to, by any process, since the last request. */
gboolean browser_is_stale(const Browser *browser);

/* Cancelling a request does not stop the loading of its catalogue, which the next one will want. */
void browser_select_async(Browser *browser, Collection collection, const Criteria *criteria,
                          GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* The caller owns the selection. */
Selection *browser_select_finish(GAsyncResult *result, GError **error);
