/* A database as files on the disk: the file itself, which may be a symbolic link, and the log that
 * SQLite keeps beside it. Nothing here opens them, because closing a file drops every lock that
 * the process holds on it. The caller owns each string that is returned. */
#pragma once

#include <glib.h>

/* The path of `name` in the folder that holds `path`. */
char *db_files_beside(const char *path, const char *name);

/* Where a symbolic link leads, even if nothing is there. Any other path is its own target. */
char *db_files_target(const char *path);

/* The size of the database, or for the suffix "-wal" of its log; -1 if there is no such file. */
goffset db_files_size(const char *path, const char *suffix);

/* Whether nothing is there, as opposed to something that is out of reach. */
gboolean db_files_is_missing(const char *path);

/* Whether two paths lead to one file or folder, which need not exist yet. */
gboolean db_files_are_same(const char *a, const char *b);

/* Whether `other` is the database at `path`, or a file that SQLite keeps for it. */
gboolean db_files_include(const char *path, const char *other);

/* Moves the database and its log, or only the log, into a new folder beside the target, and returns
 * the folder. A link stays where it is. */
char *db_files_set_aside(const char *path, gboolean only_log, GError **error);

/* Makes the folder that is to hold `path`. */
gboolean db_files_make_folder(const char *path, GError **error);
