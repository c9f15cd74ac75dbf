/* Words out of the game, as a list. */
#pragma once

#include "game.h"
#include "word-file.h"

typedef enum {
    COLLECTION_UNLOCKED,
    COLLECTION_ALL,
} Collection;

/* The entries of a collection in gojūon order. The caller owns the array. */
GPtrArray *export_entries(Game *game, Collection collection, GError **error);

gboolean export_write(GOutputStream *out, const GPtrArray *entries, WordFormat format,
                      GError **error);
