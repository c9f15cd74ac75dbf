/* Idle motion runs only while someone is there: the window has the style class "lively" from any
 * input until ten seconds pass without one, or until it loses the focus. */
#pragma once

#include <adwaita.h>

void nm_watch_liveliness(GtkWindow *window);

/* Whether a widget should be moving of its own accord now. */
gboolean nm_is_lively(GtkWidget *widget);
