#include "store.h"

#include "backup.h"
#include "collation.h"
#include "errors.h"
#include "schema.h"
#include "unlocked.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
    BUSY_TIMEOUT_MS = 2000
};

struct Store {
    sqlite3 *db;
};

char *store_default_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "nanamoji", "player.db", NULL);
}

/* Sort keys differ between ICU versions, so they are made again when the collator changes. */
static gboolean refresh_sort_keys(const Store *store, GError **error)
{
    GError *failure = NULL;
    g_autofree char *version = store_get(store, "collator", &failure);
    if (failure) {
        g_propagate_error(error, failure);
        return FALSE;
    }
    if (g_strcmp0(version, collation_version()) == 0)
        return TRUE;
    g_autoptr(SqlTransaction) transaction = sql_begin(store->db, error);
    return transaction && unlocked_remake_keys(store, error) &&
           store_set(store, "collator", collation_version(), error) &&
           sql_commit(transaction, error);
}

/* -1 if there is no such file. */
static goffset size_of(const char *path, const char *suffix)
{
    g_autofree char *name = g_strconcat(path, suffix, NULL);
    GStatBuf status;
    return g_stat(name, &status) == 0 ? status.st_size : -1;
}

/* To SQLite an empty file is a new database, but one that has been backed up has lost its all. */
static gboolean check_not_emptied(const char *path, GError **error)
{
    g_autoptr(Backup) backup = size_of(path, "") == 0 ? backup_find_last_good(path) : NULL;
    return !backup || sql_fail_damaged(path, error);
}

Store *store_open(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) != 0) {
        g_set_error(error, NM_ERROR, NM_ERROR_STORAGE, _("Cannot create %s: %s"), folder,
                    g_strerror(errno));
        return NULL;
    }
    if (!check_not_emptied(path, error))
        return NULL;
    const gboolean has_log = size_of(path, "-wal") > 0;
    g_autoptr(Store) store = g_new0(Store, 1);
    store->db =
        sql_open(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, error);
    if (!store->db)
        return NULL;
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
    if (schema_upgrade(store->db, error) && refresh_sort_keys(store, error))
        return g_steal_pointer(&store);

    /* Closing would otherwise write the log into a file that was refused. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, NULL);
    return NULL;
}

void store_close(Store *store)
{
    sqlite3_close_v2(store->db);
    g_free(store);
}

sqlite3 *store_db(const Store *store)
{
    return store->db;
}

gint64 store_stamp(const Store *store)
{
    gint64 version = 0;
    sql_integer(store->db, "PRAGMA data_version", &version, NULL);
    return version + sqlite3_total_changes64(store->db);
}

gboolean store_check(const Store *store, GError **error)
{
    return sql_check(store->db, error);
}

char *store_get(const Store *store, const char *key, GError **error)
{
    g_autoptr(sqlite3_stmt) row =
        sql_query(store->db, error, "SELECT value FROM state WHERE key = ?", "s", key);
    return row && sql_next(row, error) ? g_strdup(sql_text(row, 0)) : NULL;
}

gboolean store_set(const Store *store, const char *key, const char *value, GError **error)
{
    if (!value)
        return sql_run(store->db, error, "DELETE FROM state WHERE key = ?", "s", key);
    return sql_run(store->db, error, "REPLACE INTO state VALUES (?, ?)", "ss", key, value);
}
