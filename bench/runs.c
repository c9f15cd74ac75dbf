/* How far each bot gets in Quick battle, how long its fights take, and what they cost it. */
#include "bench.h"
#include "playthrough.h"
#include "samples.h"

#include <stdio.h>

enum {
    BRISK_TURNS = 2,
    SLOW_TURNS = 5,
    CHARTED_FIGHTS = 20,
};

/* For each run, its array of FightReport. */
static GPtrArray *play_runs(const Bench *bench, Difficulty difficulty, Bot bot)
{
    const WordSource words = {bench->dictionary, bench->pools[difficulty]};
    GPtrArray *runs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int seed = 0; seed < bench->runs; seed++) {
        g_auto(Run) run = run_start(bench->config, &(RunOptions){difficulty}, seed, &words, NULL);
        Rng rng = rng_new(seed, 0);
        g_ptr_array_add(runs, play_run(&run, &words, bot, &rng));
    }
    return runs;
}

static void print_bot(const Bench *bench, Difficulty difficulty, Bot bot)
{
    g_autoptr(GPtrArray) runs = play_runs(bench, difficulty, bot);
    g_autoptr(Samples) wins = samples_new();
    g_autoptr(Samples) turns = samples_new();
    g_autoptr(Samples) boss_turns = samples_new();
    guint well_paced = 0;
    int endless = 0;

    for (guint i = 0; i < runs->len; i++) {
        const GArray *fights = runs->pdata[i];
        const FightReport *fight = &g_array_index(fights, FightReport, 0);
        for (const FightReport *last = fight + fights->len - 1; fight < last; fight++) {
            samples_add(fight->has_boss ? boss_turns : turns, fight->turns);
            well_paced +=
                !fight->has_boss && fight->turns >= BRISK_TURNS && fight->turns <= SLOW_TURNS;
        }
        samples_add(wins, fights->len - 1);
        endless += fight->outcome != BATTLE_LOST;
    }
    printf("| %s | %s |", difficulty_rules(difficulty)->id, bot_id(bot));
    samples_print_spread(wins);
    samples_print_spread(turns);
    printf(" %u%% |", well_paced * 100 / MAX(turns->len, 1));
    samples_print_spread(boss_turns);
    printf(" %d |\n", endless);
}

static void print_fight(const GPtrArray *runs, guint number)
{
    g_autoptr(Samples) turns = samples_new();
    g_autoptr(Samples) losses = samples_new();
    for (guint i = 0; i < runs->len; i++) {
        const GArray *fights = runs->pdata[i];
        if (number < fights->len) {
            samples_add(turns, g_array_index(fights, FightReport, number).turns);
            samples_add(losses, g_array_index(fights, FightReport, number).hp_lost);
        }
    }
    printf("| %u | %u%% |", number + 1, turns->len * 100 / MAX(runs->len, 1));
    samples_print_spread(turns);
    samples_print_spread(losses);
    puts("");
}

void bench_runs(const Bench *bench)
{
    puts("| difficulty | bot | fights won | turns a fight | in 2–5 turns | turns a boss | endless "
         "|\n"
         "|---|---|--:|--:|--:|--:|--:|");
    /* Expert deals as Normal does, and a bot has no use for the help that it withholds. */
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_EXPERT; difficulty++)
        for (Bot bot = 0; bot < N_BOTS; bot++)
            print_bot(bench, difficulty, bot);

    puts("\n| fight | reached | turns | % of HP lost |\n|--:|--:|--:|--:|");
    g_autoptr(GPtrArray) runs = play_runs(bench, DIFFICULTY_NORMAL, BOT_ANSWER);
    for (guint number = 0; number < CHARTED_FIGHTS; number++)
        print_fight(runs, number);
}
