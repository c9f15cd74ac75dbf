/* The whole compiler: from three dictionaries and the project's tables to the lexicon's entries. */
#pragma once

#include <glib.h>

typedef struct {
    const char *edict;   /* a file */
    const char *juman;   /* a folder */
    const char *wordnet; /* a folder */
    const char *data;    /* the project's data folder, with its tables */
} Sources;

/* The entries, ready for lexicon_write(). `edition` is as for edict_read(). The caller owns both.
 */
GPtrArray *compile_entries(const Sources *sources, char **edition, GError **error);
