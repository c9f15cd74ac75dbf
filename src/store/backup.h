/* Copies of the player's database, and the way back from a damaged one. They lie in backups/ beside
 * it, one for each of the last days on which the game was used. Safe from any thread. */
#pragma once

#include "store.h"

enum {
    BACKUPS_KEPT = 5
};

typedef struct {
    char *path;
    gint64 made; /* in Unix time */
} Backup;

void backup_free(Backup *backup);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Backup, backup_free)

/* Makes the backup of the day that `now` is in, or brings it up to date. A database that is not
 * sound is not copied, and a failure leaves the other backups as they were. */
gboolean backup_make(const Store *store, GDateTime *now, GError **error);

/* The newest sound backup of the database at `path`, or NULL. The caller owns it. */
Backup *backup_find_last_good(const char *path);

/* Moves the database at `path`, which no store may have open, into a new folder beside it, and puts
 * a copy of `backup` in its place. If that is NULL the backups move too, and the next store starts
 * empty. Returns the folder, which the caller owns. */
char *backup_restore(const char *path, const Backup *backup, GError **error);
