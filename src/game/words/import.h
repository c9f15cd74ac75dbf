/* A word file's rows into the player's words: all of them or none, and each word once. For a long
 * file, call these on another thread with a twin of the game. */
#pragma once

#include "word-edit.h"
#include "word-file.h"

typedef struct {
    GPtrArray *added; /* It is an array of Entry, in file order. */
    guint known;      /* So many rows repeat a word of the player's or an earlier row. */
    gint64 change;    /* This number undoes the import. It is 0 if nothing was written. */
} Import;

void import_free(Import *import);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Import, import_free)

/* Called on the importing thread, now and then, with the rows written so far. */
typedef void (*ImportProgress)(guint done, guint total, gpointer data);

/* What import_run() would do. It writes nothing. The caller owns the result. */
Import *import_preview(Game *game, const WordFile *file, GError **error);

/* `progress` and `cancellable` may be NULL. The caller owns the result. */
Import *import_run(Game *game, const WordFile *file, ImportProgress progress, gpointer data,
                   GCancellable *cancellable, GError **error);
