/* The window: a header bar over one page at a time. It is the host of the screens, and the only
 * code that knows them all. Its own actions are win.back and win.close-card. */
#pragma once

#include "host.h"

#define NM_TYPE_WINDOW (nm_window_get_type())
G_DECLARE_FINAL_TYPE(NmWindow, nm_window, NM, WINDOW, AdwApplicationWindow)

/* Drops every page, with all that it has read from the database. Show a page straight afterwards,
 * or destroy the window. */
void nm_window_drop_pages(NmWindow *self);
