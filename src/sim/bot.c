#include "bot.h"

#include "solver.h"

enum {
    RANDOM_FILLS = 200,
    CASUAL_FILLS = 30,
    CASUAL_LETTERS = 4,
    CASUAL_ANSWER_ODDS = 3,
    STUDENT_ANSWER_ODDS = 2,
};

const char *bot_id(Bot bot)
{
    static const char *const ids[N_BOTS] = {"random", "casual", "student", "answer", "best"};
    return ids[bot];
}

static Play fill_at_random(const Deal *deal, Rng *rng)
{
    Play play = {0};
    guint slots = (1U << deal->hand.count) - 1;
    for (int cell = 0; cell < ROW_CELLS && slots; cell++) {
        if (deal->row.at[cell].given)
            continue;
        const int slot = rng_bit(rng, slots);
        slots &= ~(1U << slot);
        Tile *tile = &play.at[cell];
        *tile = deal->hand.at[slot];
        tile->letter =
            letter_family(tile->letter) + rng_range(rng, 0, letter_voicings(tile->letter) - 1);
    }
    return play;
}

static gboolean choose_any(const Terms *terms, const Deal *deal, Rng *rng, Play *play)
{
    for (int i = 0; i < RANDOM_FILLS; i++) {
        Judgement judged;
        *play = fill_at_random(deal, rng);
        judge(terms, &deal->row, play, &judged);
        if (judged.n_hits)
            return TRUE;
    }
    return FALSE;
}

/* What a play seems worth to someone who sees only short common words. */
static int casual_worth(const Terms *terms, const Deal *deal, const Play *play)
{
    Judgement judged;
    judge(terms, &deal->row, play, &judged);
    int worth = 0;
    for (const Hit *hit = judged.hits; hit < judged.hits + judged.n_hits; hit++)
        if (hit->facts.tier >= TIER_COMMON && hit->letters.length <= CASUAL_LETTERS)
            worth += hit_total(hit, terms->n_targets);
    return worth;
}

static gboolean choose_casually(const Terms *terms, const Deal *deal, Rng *rng, Play *play)
{
    int best = 0;
    for (int i = 0; i < CASUAL_FILLS; i++) {
        const Play tried = fill_at_random(deal, rng);
        const int worth = casual_worth(terms, deal, &tried);
        if (worth > best) {
            best = worth;
            *play = tried;
        }
    }
    return best > 0;
}

gboolean bot_choose(Bot bot, const Terms *terms, const Deal *deal, Rng *rng, Play *play)
{
    *play = deal->answer_play;
    switch (bot) {
    case BOT_RANDOM:
        return choose_any(terms, deal, rng, play);
    case BOT_CASUAL:
        return rng_one_in(rng, CASUAL_ANSWER_ODDS) || choose_casually(terms, deal, rng, play);
    case BOT_STUDENT:
        return rng_one_in(rng, STUDENT_ANSWER_ODDS) || choose_any(terms, deal, rng, play);
    case BOT_BEST:
        *play = solve_best(&(Puzzle){terms, &deal->row, &deal->hand}).play;
        return TRUE;
    default:
        return TRUE;
    }
}
