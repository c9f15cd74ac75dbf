/* What the player is studying: the words kept from reviews, and the answers missed in Study.
 * A note counts for an entry under any of its names. */
#pragma once

#include "entry.h"
#include "store.h"

typedef struct {
    char *reading;
    char *spelling;
    gboolean kept;
    int misses;
} StudyNote;

gboolean study_keep(const Store *store, const Entry *entry, gboolean kept, GError **error);
gboolean study_is_kept(const Store *store, const Entry *entry);

/* A miss counts one up, and an answer found unaided one down. */
gboolean study_grade(const Store *store, const Entry *entry, gboolean missed, GError **error);

/* An array of every StudyNote that is kept or has misses. The caller owns it. */
GArray *study_notes(const Store *store, GError **error);
