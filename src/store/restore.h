/* Putting a backup, or a new game, in the place of the player's database. */
#pragma once

#include "backup.h"

/* What became of the data that was replaced. Both are NULL if there was none. */
typedef struct {
    char *kept;    /* the backup of a sound database */
    char *damaged; /* the folder that a damaged one was moved to */
} Replaced;

void replaced_clear(Replaced *replaced);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replaced, replaced_clear)

/* Gives the database at `store_path` the contents of the file `source`, all or nothing. For a NULL
 * source it starts afresh, and the backups so far are kept for good. The database may be sound,
 * damaged or missing, but one from a newer version is left alone. A store that has it open learns
 * of this from store_is_replaced(). The caller clears `replaced`. */
gboolean restore_database(const char *store_path, const char *source, Replaced *replaced,
                          GError **error);
