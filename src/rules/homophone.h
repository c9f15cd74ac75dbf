/* Which of a word's entries a hit shows and unlocks. It never changes power. */
#pragma once

#include "judge.h"
#include "rng.h"

typedef enum {
    HOMOPHONE_FIRST,  /* the first whose theme meets a weakness, else the first */
    HOMOPHONE_RANDOM, /* one of those that meet a weakness, else of the themeless, else of all */
    HOMOPHONE_ANY,    /* one of those that meet a weakness, else of all */
} HomophoneRule;

/* Chooses among the entries of `word` in the terms' vocabulary; the caller owns the one chosen.
 * `rng` may be NULL for HOMOPHONE_FIRST. */
Entry *homophone_choose(const ScoringContext *scoring, const Letters *word, HomophoneRule rule,
                        Rng *rng);
