/* A draft: an entry in the making, beside the EDICT line that it comes from. */
#pragma once

#include "edict.h"

typedef struct {
    EdictLine *line; /* rated and abridged */
    Entry *entry;
    char *family; /* its reading and first sense, which the spellings of one word share */
} Draft;

/* A draft for each playable line of an EDICT file, in the file's order, rated by the tables of the
 * project's data folder. The caller owns the array. */
GPtrArray *drafts_read(const char *path, const char *data_folder, GError **error);

/* Name → the first draft so named. The caller owns the table, which borrows from the drafts. */
GHashTable *drafts_by_name(const GPtrArray *drafts);

/* The draft that a list names. If there is none, it warns and returns NULL: another edition of
 * EDICT may lack the word. */
const Draft *drafts_find_listed(GHashTable *by_name, const char *name, const char *list_path);

/* The drafts' entries in order, less those that repeat an earlier one's reading, word and meaning.
 * The caller owns the array. */
GPtrArray *drafts_merge(const GPtrArray *drafts);
