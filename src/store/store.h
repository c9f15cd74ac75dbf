/* The player's database: one connection to it, for one thread. docs/player-data.md has the format.
 * The other headers here each keep one of its tables; wrap calls in sql_begin() to join them. */
#pragma once

#include "sql.h"

typedef struct Store Store;

/* Where the player's database is. The caller owns the path. */
char *store_default_path(void);

/* Opens the database, creating or upgrading it as needed. One from a newer version is left alone,
 * with NM_ERROR_TOO_NEW. The caller owns the store. */
Store *store_open(const char *path, GError **error);
void store_close(Store *store);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

sqlite3 *store_db(const Store *store);

/* Small named values: saves, and what the player has been shown. A missing one is NULL with no
 * error, and setting NULL removes one. The caller owns the value. */
char *store_get(const Store *store, const char *key, GError **error);
gboolean store_set(const Store *store, const char *key, const char *value, GError **error);
