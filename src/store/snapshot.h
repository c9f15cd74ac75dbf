/* A private copy of a player's database at one moment, which can be examined, changed and written
 * out whatever happens to the original. It is a temporary SQLite database, and the caller owns the
 * connection. */
#pragma once

#include "sql.h"

sqlite3 *snapshot_take(sqlite3 *db, GError **error);

/* Opens a file that should hold a player's database, for reading, and leaves no trace beside it.
 * Without `check_whole` only its format is checked. NM_ERROR_INVALID if it is no such database, and
 * NM_ERROR_TOO_NEW if it is from a newer version. */
sqlite3 *snapshot_open_file(const char *path, gboolean check_whole, GError **error);

/* Sixteen hexadecimal digits that stand for all that the player has. The history of changes and the
 * game's own bookkeeping do not count. The caller owns them. */
char *snapshot_digest(sqlite3 *snapshot, GError **error);

/* Writes a compact file that needs no log, all or nothing, in place of any that is there. */
gboolean snapshot_write(sqlite3 *snapshot, const char *path, GError **error);

/* Replaces all that `db` holds, in one transaction. `before` is called once no one else can write,
 * and can call it off. */
typedef gboolean (*SnapshotGuard)(gpointer data, GError **error);
gboolean snapshot_copy_into(sqlite3 *snapshot, sqlite3 *db, SnapshotGuard before, gpointer data,
                            GError **error);
