/* Words out of the game, as a list. */
#pragma once

#include "game.h"
#include "word-file.h"

typedef enum {
    COLLECTION_UNLOCKED,
    COLLECTION_MINE,
    COLLECTION_ALL,
    N_COLLECTIONS,
} Collection;

/* The entries of a collection in gojūon order. The caller owns the array. */
GPtrArray *export_entries(Game *game, Collection collection, GError **error);

gboolean export_write(GOutputStream *out, const GPtrArray *entries, WordFormat format,
                      GError **error);

/* Writes a collection to a file. If that fails, a file that was there is as it was. */
gboolean export_to_file(Game *game, Collection collection, WordFormat format, const char *path,
                        GError **error);

/* The same on another thread. */
void export_to_file_async(const Game *game, Collection collection, WordFormat format,
                          const char *path, GAsyncReadyCallback callback, gpointer data);
gboolean export_to_file_finish(GAsyncResult *result, GError **error);
