/* The player's database: one connection to it, for one thread. docs/player-data.md has the format.
 * The other headers here each keep one of its tables; wrap calls in sql_begin() to join them. */
#pragma once

#include "sql.h"

typedef struct Store Store;

/* Where the player's database is. The caller owns the path. */
char *store_default_path(void);

/* Opens the database, creating or upgrading it as needed. One from a newer version is left alone,
 * with NM_ERROR_TOO_NEW, and one that cannot be read with NM_ERROR_DAMAGED. The caller owns the
 * store. */
Store *store_open(const char *path, GError **error);
void store_close(Store *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

sqlite3 *store_db(const Store *store);

/* A number that moves whenever the database is written to, by this connection or any other. */
gint64 store_stamp(const Store *store);

/* Reads the whole database, and fails with NM_ERROR_DAMAGED if any of it is not sound. */
gboolean store_check(const Store *store, GError **error);

/* Small named values: saves, and what the player has been shown. A missing one is NULL with no
 * error, and setting NULL removes one. The caller owns the value. */
char *store_get(const Store *store, const char *key, GError **error);
gboolean store_set(const Store *store, const char *key, const char *value, GError **error);
