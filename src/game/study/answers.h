/* The pool of answers for each kind of run, and the lists that there are to study. */
#pragma once

#include "game.h"
#include "run.h"

/* What keeps an entry from being dealt as an answer. */
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_SHORT,
    OBSTACLE_LONG,
    OBSTACLE_RATING, /* The entry is grim or adult. */
} Obstacle;

Obstacle answer_obstacle(const Entry *entry);

/* A translated sentence, "" for none. The string is static. */
const char *obstacle_describe(Obstacle obstacle);

/* The entries of a study list, with those that have an obstacle. The caller owns the array. */
GPtrArray *answers_to_study(Game *game, const Dictionary *dictionary, const RunOptions *options,
                            GError **error);

/* The ids of the themes that the player's words have, their own first. The caller owns them. */
GStrv answers_themes_to_study(const Dictionary *dictionary);

/* Fails with NM_ERROR_NOT_FOUND if there is nothing to study. The caller owns the pool. */
Pool *answers_pool(Game *game, const Dictionary *dictionary, const RunOptions *options,
                   GError **error);

/* Brings the weights of a Study pool up to date with the words that have been missed. */
gboolean answers_reweigh(Game *game, Pool *pool, GError **error);

typedef struct {
    AnswerSource source;
    const char *theme; /* Only SOURCE_THEME has one. It is interned. */
    guint ready;       /* So many of its words can be dealt as answers. */
    guint left_out;    /* So many of them cannot. */
} StudyList;

/* An array of StudyList: the player's words and the kept ones, even if empty, and then each theme
 * that the player's words have, their own first. The caller owns it. */
GArray *study_lists(Game *game, GError **error);
