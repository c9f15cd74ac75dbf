/* The pool of answers for each kind of run. */
#pragma once

#include "game.h"
#include "run.h"

/* Fails with NM_ERROR_NOT_FOUND if there is nothing to study. The caller owns the pool. */
Pool *answers_pool(Game *game, const Dictionary *dictionary, const RunOptions *options,
                   GError **error);

/* Brings the weights of a Study pool up to date with the words that have been missed. */
gboolean answers_reweigh(Game *game, Pool *pool, GError **error);
