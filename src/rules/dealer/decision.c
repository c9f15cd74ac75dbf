#include "decision.h"

#include "solver.h"

static gboolean falls_a_fifth_short(gint64 power, gint64 best)
{
    return power * 5 <= best * 4;
}

gboolean row_asks_decision(const ScoringContext *scoring, const Row *row, const Hand *hand)
{
    ScoringContext common = *scoring;
    common.vocabulary = TIER_COMMON;
    const Row bare = row_bare(row);
    const Solution heedless = solve_best(&(Puzzle){&common, &bare, hand});
    const Solution best = solve_best(&(Puzzle){&common, row, hand});
    Judgement outcome;
    judge(&common, row, &heedless.play, &outcome);

    if (best.total && falls_a_fifth_short(outcome.total, best.total))
        return TRUE;
    if (!outcome.harm)
        return FALSE;
    const Solution careful = solve_best(&(Puzzle){&common, row, hand, outcome.harm / 2 + 1});
    return !falls_a_fifth_short(careful.total, best.total);
}
