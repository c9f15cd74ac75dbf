/* The three difficulties, and the help that each gives. */
#pragma once

#include "entry.h"

typedef enum {
    DIFFICULTY_LEARNER,
    DIFFICULTY_NORMAL,
    DIFFICULTY_EXPERT,
    N_DIFFICULTIES,
} Difficulty;

typedef struct {
    const char *id;
    Tier answer_tier;
    int min_letters; /* of an answer */
    int max_letters;
    gboolean guides;   /* the clue is always shown, and givens are drawn as the answer reads them */
    gboolean previews; /* words and power show while placing, and there are hints */
} DifficultyRules;

const DifficultyRules *difficulty_rules(Difficulty difficulty);
gboolean difficulty_from_id(const char *id, Difficulty *difficulty);
