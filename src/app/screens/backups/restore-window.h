/* Lists the backups with their dates and counts, and restores one of them or a file. It is also
 * what the player sees in place of the game when the database cannot be used.
 *
 * It emits "resolved" and closes when the database is worth opening again. The signal's argument is
 * a sentence that says what was done, or NULL if nothing was. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_RESTORE_WINDOW (nm_restore_window_get_type())
G_DECLARE_FINAL_TYPE(NmRestoreWindow, nm_restore_window, NM, RESTORE_WINDOW, AdwWindow)

/* Over a game that is running. */
GtkWindow *nm_restore_window_new(GtkWindow *parent);

/* By itself: it says what is wrong, and offers whatever can help with that. */
GtkWindow *nm_restore_window_new_for_trouble(GtkApplication *application, const GError *trouble);
