/* A draft: an entry in the making, beside the EDICT line that it comes from. */
#pragma once

#include "edict.h"
#include "entry.h"

typedef struct {
    EdictLine *line; /* less the senses that may not be shown */
    Entry *entry;
} Draft;

/* Takes over the line. The caller owns the draft. */
Draft *draft_new(EdictLine *line);
void draft_free(Draft *draft);

/* Keeps the first of the drafts that agree in reading, word and meaning, and gives it the tier and
 * themes of all. Returns their entries in the same order; the caller owns the array. */
GPtrArray *drafts_merge(const GPtrArray *drafts);
