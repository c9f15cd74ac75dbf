#include "db-files.h"

#include "errors.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

enum {
    MOST_LINKS = 40
};

/* The log comes first: left behind, it would be played into the database that comes next. */
static const char *const suffixes[] = {"-wal", "-shm", "-journal", ""};

static gboolean fail_to_create(const char *path, GError **error)
{
    g_set_error(error, NM_ERROR, NM_ERROR_STORAGE, _("Cannot create %s: %s"), path,
                g_strerror(errno));
    return FALSE;
}

char *db_files_beside(const char *path, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_build_filename(folder, name, NULL);
}

char *db_files_target(const char *path)
{
    char *target = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (!next)
            break;
        g_autofree char *link = target;
        target = g_path_is_absolute(next) ? g_strdup(next) : db_files_beside(link, next);
    }
    return target;
}

static char *with_suffix(const char *path, const char *suffix)
{
    g_autofree char *target = db_files_target(path);
    return g_strconcat(target, suffix, NULL);
}

goffset db_files_size(const char *path, const char *suffix)
{
    g_autofree char *name = with_suffix(path, suffix);
    GStatBuf status;
    return g_stat(name, &status) == 0 ? status.st_size : -1;
}

gboolean db_files_is_missing(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) != 0 && errno == ENOENT;
}

static gboolean exist_as_one(const char *a, const char *b)
{
    GStatBuf first;
    GStatBuf second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

gboolean db_files_are_same(const char *a, const char *b)
{
    g_autofree char *target_a = db_files_target(a);
    g_autofree char *target_b = db_files_target(b);
    g_autofree char *folder_a = g_path_get_dirname(target_a);
    g_autofree char *folder_b = g_path_get_dirname(target_b);
    g_autofree char *name_a = g_path_get_basename(target_a);
    g_autofree char *name_b = g_path_get_basename(target_b);
    return exist_as_one(a, b) || (g_str_equal(name_a, name_b) && exist_as_one(folder_a, folder_b));
}

gboolean db_files_include(const char *path, const char *other)
{
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *file = with_suffix(path, suffixes[i]);
        if (db_files_are_same(file, other))
            return TRUE;
    }
    return FALSE;
}

char *db_files_set_aside(const char *path, gboolean only_log, GError **error)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *template = g_date_time_format(now, "damaged-%F-XXXXXX");
    g_autofree char *target = db_files_target(path);
    g_autofree char *folder = db_files_beside(target, template);
    if (!g_mkdtemp(folder)) {
        fail_to_create(folder, error);
        return NULL;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes) - (only_log ? 1 : 0); i++) {
        g_autofree char *from = g_strconcat(target, suffixes[i], NULL);
        g_autofree char *name = g_path_get_basename(from);
        g_autofree char *to = g_build_filename(folder, name, NULL);
        if (g_rename(from, to) != 0 && errno != ENOENT) {
            fail_to_create(to, error);
            return NULL;
        }
    }
    return g_steal_pointer(&folder);
}

gboolean db_files_make_folder(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_mkdir_with_parents(folder, 0700) == 0 || fail_to_create(folder, error);
}
