/* What there is to study. */
#pragma once

#include "game.h"
#include "run.h"

typedef struct {
    AnswerSource source;
    const char *theme; /* for SOURCE_THEME; interned */
    guint ready;       /* words that can be dealt as answers */
    guint left_out;    /* and those that cannot */
} StudyList;

/* An array of StudyList: the player's words and the kept ones, even if empty, and then each theme
 * that the player's words have, their own first. The caller owns it. */
GArray *study_lists(Game *game, GError **error);
