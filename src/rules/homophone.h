/* Which of a word's entries a hit shows and unlocks. It never changes power. */
#pragma once

#include "judge.h"
#include "rng.h"

typedef enum {
    HOMOPHONE_FIRST, /* It takes the first whose theme meets a weakness, or else the first. */
    /* It draws one that meets a weakness, or else one with no theme, or else any. */
    HOMOPHONE_RANDOM,
    HOMOPHONE_ANY, /* It draws one that meets a weakness, or else any. */
} HomophoneRule;

/* Chooses among the entries of `word` in the context's vocabulary; the caller owns the one chosen.
 * `rng` may be NULL for HOMOPHONE_FIRST. */
Entry *homophone_choose(const ScoringContext *scoring, const Letters *word, HomophoneRule rule,
                        Rng *rng);
