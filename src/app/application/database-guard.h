/* Nothing is played on a database that is not sound, or on what was read from one that has since
 * been replaced. Before the window opens the whole database is checked, and if it is missing,
 * damaged, too new or out of reach, the player is asked what to do. While the window is open, the
 * guard keeps the backups up to date and watches for a restore. */
#pragma once

#include <adwaita.h>

typedef void (*DatabaseReady)(GtkApplication *application);

/* Calls `ready` to open the window once the database is sound, which is usually at once; or never,
 * if the player quits. It is called again if the window had to be closed for a lost database. */
void database_guard_open(GtkApplication *application, DatabaseReady ready);

/* After a restore: opens the database again, and starts the window over with `news` in a toast. */
void database_guard_reopen(GtkApplication *application, const char *news);

/* Makes the last backup, when the application ends. */
void database_guard_close(GtkApplication *application);
