/* The player's database: one connection to it, for one thread. docs/player-data.md has the format.
 * The other headers here each keep one of its tables; wrap calls in sql_begin() to join them. */
#pragma once

#include "sql.h"

typedef struct Store Store;

/* Where the player's database is. The caller owns the path. */
char *store_default_path(void);

/* Whether the player has no database, and no sign of ever having had one. */
gboolean store_is_new(const char *path);

/* Opens the database, creating or upgrading it as needed. One from a newer version is left alone,
 * with NM_ERROR_TOO_NEW. One that cannot be read, or is gone though there are backups of it, gives
 * NM_ERROR_DAMAGED. The caller owns the store. */
Store *store_open(const char *path, GError **error);
void store_close(Store *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

sqlite3 *store_db(const Store *store);

/* The path that it was opened by, with no link followed. */
const char *store_location(const Store *store);

/* Moves the log into the database, so that the file is whole by itself. Every commit does so, but
 * waits for no reader, and other programs do not; so call it now and then. */
void store_flush(const Store *store);

/* Whether a backup has been restored since the store was opened, or the file has been deleted or
 * replaced. What was read before is then stale, and saves fail until the store is opened again. */
gboolean store_is_replaced(const Store *store);

/* Fails if store_is_replaced(). Call it at the start of a save. */
gboolean store_check_not_replaced(const Store *store, GError **error);

/* Marks a snapshot that is about to be restored, so that open stores can tell. */
gboolean store_mark_restored(sqlite3 *snapshot, GError **error);

/* A snapshot (see snapshot.h) that has been checked whole. The caller owns it. */
sqlite3 *store_snapshot(const Store *store, GError **error);

/* A number that moves whenever the database is written to, by this connection or any other. */
gint64 store_stamp(const Store *store);

/* Reads the whole database, and fails with NM_ERROR_DAMAGED if any of it is not sound. */
gboolean store_check(const Store *store, GError **error);

/* Small named values: saves, and what the player has been shown. A missing one is NULL with no
 * error, and setting NULL removes one. The caller owns the value. */
char *store_get(const Store *store, const char *key, GError **error);
gboolean store_set(const Store *store, const char *key, const char *value, GError **error);

/* The keys that start with `prefix`, in order. The caller owns them. */
GStrv store_list_keys(const Store *store, const char *prefix, GError **error);
