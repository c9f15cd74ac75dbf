/* The whole compiler: from three dictionaries and the project's tables to the lexicon's entries. */
#pragma once

#include <glib.h>

typedef struct {
    const char *edict;   /* a file */
    const char *juman;   /* a folder */
    const char *wordnet; /* a folder */
    const char *data;    /* the project's data folder, which holds lexicon/, ratings/ and words/ */
} Sources;

/* The entries, ready for lexicon_write(). The caller owns the array. */
GPtrArray *compile_entries(const Sources *sources, GError **error);
