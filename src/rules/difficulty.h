/* The three difficulties, and the help that each gives. Their table is static. */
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
    Tier known_tier; /* The review suggests only words of this tier. */
    int min_letters; /* An answer has from `min_letters` to `max_letters` letters. */
    int max_letters;
    /* The clue is always shown, and given letters are drawn as the answer reads them. */
    gboolean guides;
    gboolean previews; /* Words and power show while tiles are placed, and there are hints. */
} DifficultyRules;

const DifficultyRules *difficulty_rules(Difficulty difficulty);
gboolean difficulty_from_id(const char *id, Difficulty *difficulty);
