#include "backup.h"

#include "errors.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define BACKUPS_FOLDER "backups"
#define UNFINISHED_PREFIX "unfinished-"

enum {
    ABANDONED_AFTER_SECONDS = 60 * 60
};

void backup_free(Backup *backup)
{
    g_free(backup->path);
    g_free(backup);
}

static char *beside(const char *path, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_build_filename(folder, name, NULL);
}

static gboolean fail_to_write(const char *path, GError **error)
{
    g_set_error(error, NM_ERROR, NM_ERROR_STORAGE, _("Cannot create %s: %s"), path,
                g_strerror(errno));
    return FALSE;
}

static gint64 modified(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_mtime : 0;
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)b, *(char *const *)a);
}

/* Names hold their dates, so they sort by age. */
static GPtrArray *list_files(const char *folder, const char *pattern)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));)
        if (g_pattern_match_simple(pattern, name))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, newest_first);
    return paths;
}

static GPtrArray *list_backups(const char *folder)
{
    return list_files(folder, "player-*.db");
}

static void prune(const char *folder, gint64 now)
{
    g_autoptr(GPtrArray) backups = list_backups(folder);
    for (guint i = BACKUPS_KEPT; i < backups->len; i++)
        g_unlink(backups->pdata[i]);
    g_autoptr(GPtrArray) unfinished = list_files(folder, UNFINISHED_PREFIX "*");
    for (guint i = 0; i < unfinished->len; i++)
        if (now - modified(unfinished->pdata[i]) > ABANDONED_AFTER_SECONDS)
            g_unlink(unfinished->pdata[i]);
}

/* A whole copy of `db`, on the disk, under a passing name beside `path`. */
static char *copy_beside(sqlite3 *db, const char *path, GError **error)
{
    g_autofree char *copy = beside(path, UNFINISHED_PREFIX "XXXXXX");
    const int file = g_mkstemp_full(copy, O_RDWR | O_CLOEXEC, 0600);
    if (file < 0) {
        fail_to_write(path, error);
        return NULL;
    }
    const gboolean copied = sql_run(db, error, "VACUUM INTO ?", "s", copy) &&
                            (g_fsync(file) == 0 || fail_to_write(path, error));
    close(file);
    if (copied)
        return g_steal_pointer(&copy);
    g_unlink(copy);
    return NULL;
}

static gboolean move(const char *from, const char *to, GError **error)
{
    return g_rename(from, to) == 0 || fail_to_write(to, error);
}

gboolean backup_make(const Store *store, GDateTime *now, GError **error)
{
    g_autofree char *folder = beside(sqlite3_db_filename(store_db(store), "main"), BACKUPS_FOLDER);
    g_autofree char *name = g_date_time_format(now, "player-%F.db");
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_mkdir_with_parents(folder, 0700) != 0)
        return fail_to_write(folder, error);

    g_autofree char *copy =
        store_check(store, error) ? copy_beside(store_db(store), path, error) : NULL;
    if (!copy || !move(copy, path, error))
        return FALSE;
    prune(folder, g_date_time_to_unix(now));
    return TRUE;
}

static gboolean is_sound(const char *path)
{
    gint64 format = 0;
    g_autoptr(sqlite3) db = sql_open(path, SQLITE_OPEN_READONLY, NULL);
    return db && sql_integer(db, "PRAGMA user_version", &format, NULL) && format > 0 &&
           sql_check(db, NULL);
}

Backup *backup_find_last_good(const char *path)
{
    g_autofree char *folder = beside(path, BACKUPS_FOLDER);
    g_autoptr(GPtrArray) backups = list_backups(folder);
    for (guint i = 0; i < backups->len; i++) {
        if (is_sound(backups->pdata[i])) {
            const Backup backup = {g_strdup(backups->pdata[i]), modified(backups->pdata[i])};
            return g_memdup2(&backup, sizeof backup);
        }
    }
    return NULL;
}

static gboolean move_into(const char *folder, const char *path, const char *suffix, GError **error)
{
    g_autofree char *from = g_strconcat(path, suffix, NULL);
    g_autofree char *name = g_path_get_basename(from);
    g_autofree char *to = g_build_filename(folder, name, NULL);
    return !g_file_test(from, G_FILE_TEST_EXISTS) || move(from, to, error);
}

/* The log goes first: left behind, it would be played into the database that comes next. */
static char *set_aside(const char *path, gboolean with_backups, GError **error)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "damaged-%F-XXXXXX");
    g_autofree char *folder = beside(path, name);
    g_autofree char *backups = beside(path, BACKUPS_FOLDER);
    const gboolean moved =
        (g_mkdtemp(folder) || fail_to_write(folder, error)) &&
        move_into(folder, path, "-wal", error) && move_into(folder, path, "-shm", error) &&
        move_into(folder, path, "-journal", error) && move_into(folder, path, "", error) &&
        (!with_backups || move_into(folder, backups, "", error));
    return moved ? g_steal_pointer(&folder) : NULL;
}

char *backup_restore(const char *path, const Backup *backup, GError **error)
{
    if (!backup)
        return set_aside(path, TRUE, error);

    /* The copy comes first, so that on a full disk nothing has moved. */
    g_autoptr(sqlite3) db = sql_open(backup->path, SQLITE_OPEN_READONLY, error);
    g_autofree char *copy = db ? copy_beside(db, path, error) : NULL;
    if (!copy)
        return NULL;
    g_autofree char *folder = set_aside(path, FALSE, error);
    if (folder && move(copy, path, error))
        return g_steal_pointer(&folder);
    g_unlink(copy);
    return NULL;
}
