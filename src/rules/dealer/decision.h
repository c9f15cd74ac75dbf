/* Whether a row's gimmicks ask the player for a decision, or only tax the usual play. */
#pragma once

#include "judge.h"

/* With common words: the play that would be best without the gimmicks falls a fifth short of the
 * best play, or takes twice the harm of a play that does not. */
gboolean row_asks_decision(const ScoringContext *scoring, const Row *row, const Hand *hand);
