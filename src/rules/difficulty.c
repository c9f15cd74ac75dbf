#include "difficulty.h"

static const DifficultyRules rules[N_DIFFICULTIES] = {
    [DIFFICULTY_LEARNER] = {"learner", TIER_BEGINNER, TIER_BEGINNER, 3, 4, .guides = TRUE,
                            .previews = TRUE},
    [DIFFICULTY_NORMAL] = {"normal", TIER_EVERYDAY, TIER_EVERYDAY, 5, 7, .previews = TRUE},
    [DIFFICULTY_EXPERT] = {"expert", TIER_EVERYDAY, TIER_COMMON, 5, 7},
};

const DifficultyRules *difficulty_rules(Difficulty difficulty)
{
    return &rules[difficulty];
}

gboolean difficulty_from_id(const char *id, Difficulty *difficulty)
{
    for (*difficulty = 0; *difficulty < N_DIFFICULTIES; (*difficulty)++)
        if (g_ascii_strcasecmp(id, rules[*difficulty].id) == 0)
            return TRUE;
    return FALSE;
}
