/* How far each bot gets in Quick battle, and how long its fights take. */
#include "bench.h"
#include "playthrough.h"
#include "samples.h"

#include <stdio.h>

enum {
    OPENING_FIGHTS = 3
};

typedef struct {
    Samples *last_fights;
    Samples *turns[2]; /* of the fights won, by whether they had a boss */
    int past_opening;
    int past_boss;
    int endless;
} Totals;

static void add_run(Totals *totals, const GArray *fights)
{
    gboolean beat_a_boss = FALSE;
    for (guint i = 0; i < fights->len; i++) {
        const FightReport *fight = &g_array_index(fights, FightReport, i);
        if (fight->outcome == BATTLE_WON) {
            samples_add(totals->turns[fight->has_boss], fight->turns);
            beat_a_boss |= fight->has_boss;
        }
    }
    samples_add(totals->last_fights, fights->len);
    totals->past_opening += fights->len > OPENING_FIGHTS;
    totals->past_boss += beat_a_boss;
    totals->endless += g_array_index(fights, FightReport, fights->len - 1).outcome != BATTLE_LOST;
}

static void print_spread(Samples *samples)
{
    printf(" %.0f (%.0f–%.0f) |", samples_percentile(samples, 50), samples_percentile(samples, 10),
           samples_percentile(samples, 90));
}

static void print_bot(const Bench *bench, Difficulty difficulty, Bot bot)
{
    g_autoptr(Samples) last_fights = samples_new();
    g_autoptr(Samples) ordinary_turns = samples_new();
    g_autoptr(Samples) boss_turns = samples_new();
    Totals totals = {last_fights, {ordinary_turns, boss_turns}};
    const Words words = {bench->dictionary, bench->pools[difficulty]};

    for (int seed = 0; seed < bench->runs; seed++) {
        g_auto(Run) run = run_start(bench->circuit, &(RunOptions){difficulty}, seed, &words, NULL);
        Rng rng = rng_new(seed, 0);
        g_autoptr(GArray) fights = play_run(&run, &words, bot, &rng);
        add_run(&totals, fights);
    }
    printf("| %s | %s |", difficulty_rules(difficulty)->id, bot_id(bot));
    print_spread(last_fights);
    print_spread(ordinary_turns);
    print_spread(boss_turns);
    printf(" %d%% | %d%% | %d |\n", totals.past_opening * 100 / bench->runs,
           totals.past_boss * 100 / bench->runs, totals.endless);
}

void bench_runs(const Bench *bench)
{
    puts("| difficulty | bot | falls in fight | turns a fight | turns a boss | wins first three "
         "| beats a boss | endless |\n|---|---|--:|--:|--:|--:|--:|--:|");
    for (Difficulty difficulty = 0; difficulty < N_DIFFICULTIES; difficulty++)
        for (Bot bot = 0; bot < N_BOTS; bot++)
            print_bot(bench, difficulty, bot);
}
