/* How well the computer wages a war over towns, and how long it thinks. */
#include "tactics.h"
#include "bench.h"
#include "bot.h"
#include "journey.h"
#include "samples.h"

#include <stdio.h>

enum {
    GAMES = 100,
    LARGE_GAMES = 20,
    LARGE_SIDE = 64,
    LARGE_TURNS = 30,
    LARGE_YOKAI = 20,
    LARGE_FRIENDS = 10,
    LARGE_TOWNS = 40,
};

typedef StageAction Mover(const Journey *journey, const WordSource *words, Rng *rng);

typedef struct {
    int won; /* It counts the wars that the player's side won. */
    int beaten;
    int timed_out;
    Samples *turns;
    Samples *rows;
    Samples *thinking; /* the milliseconds of each of the computer's turns */
} Record;

static Record record_new(void)
{
    return (Record){.turns = samples_new(), .rows = samples_new(), .thinking = samples_new()};
}

static void record_clear(Record *record)
{
    g_array_unref(record->turns);
    g_array_unref(record->rows);
    g_array_unref(record->thinking);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Record, record_clear)

/* Each unit goes to any spot that it can reach, and then does any one thing that it can. */
static StageAction move_at_random(const Journey *journey, G_GNUC_UNUSED const WordSource *words,
                                  Rng *rng)
{
    const StageState *stage_state = &journey->stage_state;
    const int unit = war_next_unit(stage_state);
    const Spot at = unit_of(stage_state, unit)->at;
    if (unit_can_move(stage_state, unit)) {
        g_autoptr(Routes) routes = unit_routes(stage_state, unit);
        g_autoptr(GArray) spots = unit_destinations(stage_state, unit, routes);
        const Spot to = g_array_index(spots, Spot, rng_range(rng, 0, (int)spots->len - 1));
        if (!spots_equal(to, at))
            return (StageAction){TACTICS_MOVE, unit, to};
    }
    StageAction deeds[N_DIRECTIONS + 2] = {{TACTICS_WAIT, unit}};
    int count = 1;
    if (unit_can_occupy(stage_state, unit))
        deeds[count++] = (StageAction){TACTICS_OCCUPY, unit};
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        if (unit_can_attack(stage_state, unit,
                            war_unit_at(stage_state, spot_beside(at, direction))))
            deeds[count++] = (StageAction){TACTICS_ATTACK, unit, spot_beside(at, direction)};
    return deeds[rng_range(rng, 0, count - 1)];
}

static void cast_row(Journey *journey, const WordSource *words, Rng *rng)
{
    const DealSource source = journey_deal_source(journey, words);
    const ScoringContext scoring = round_scoring(&journey->battle.round, source.dictionary);
    Play play;
    const gboolean casts =
        bot_choose(BOT_CASUAL, &scoring, &journey->battle.round.deal, rng, &play);
    battle_play(&journey->battle, &source, casts ? &play : NULL, NULL);
    journey_end_turn(journey, words);
    journey_leave_fight(journey, words, NULL);
}

static void play_war(Record *record, Journey *journey, const WordSource *words, Mover *mover,
                     Rng *rng)
{
    const WarState *state = war_state(&journey->stage_state);
    int rows = 0;
    double thinking = 0;
    while (state->phase != WAR_WON && state->phase != WAR_LOST) {
        if (journey->phase == PHASE_FIGHT) {
            cast_row(journey, words, rng);
            rows++;
        } else if (war_awaits_orders(&journey->stage_state)) {
            const StageAction action = mover(journey, words, rng);
            journey_act(journey, &action, words, NULL);
        } else if (state->team == TEAM_OURS) {
            journey_act(journey, &(StageAction){TACTICS_PROCEED}, words, NULL);
            thinking = 0;
        } else {
            const double start = cpu_ms();
            journey_act(journey, &(StageAction){TACTICS_PROCEED}, words, NULL);
            thinking += cpu_ms() - start;
            if (state->team == TEAM_OURS)
                samples_add(record->thinking, thinking);
        }
    }
    samples_add(record->turns, state->turn);
    samples_add(record->rows, rows);
    record->won += state->phase == WAR_WON;
    record->beaten += state->phase == WAR_LOST && war_defeat(&journey->stage_state) != DEFEAT_TIME;
    record->timed_out +=
        state->phase == WAR_LOST && war_defeat(&journey->stage_state) == DEFEAT_TIME;
}

static Record play_wars(const Campaign *campaign, const Stage *stage, const WordSource *words,
                        Mover *mover, int games)
{
    Record record = record_new();
    for (int seed = 0; seed < games; seed++) {
        g_auto(Journey) journey = journey_new(campaign, DIFFICULTY_NORMAL, seed);
        Rng rng = rng_new(seed, 0);
        journey_enter(&journey, stage, words, NULL);
        play_war(&record, &journey, words, mover, &rng);
    }
    return record;
}

static void print_record(const Stage *stage, const char *mover, Record *record)
{
    printf("| %s | %s | %d | %d | %d |", stage->id, mover, record->beaten, record->timed_out,
           record->won);
    samples_print_spread(record->turns);
    samples_print_spread(record->rows);
    puts("");
}

/* Somewhere in the left or the right half, where there is no town and no unit yet. */
static Spot find_room(const War *war, Team half, Rng *rng)
{
    for (;;) {
        const Spot spot = {rng_range(rng, 0, LARGE_SIDE / 2 - 1) + (int)half * LARGE_SIDE / 2,
                           rng_range(rng, 0, LARGE_SIDE - 1)};
        gboolean is_free = war_site_at(war, spot) == NO_SITE;
        for (int i = 0; i < war->n_units; i++)
            is_free &= !spots_equal(war->units[i].at, spot);
        if (is_free)
            return spot;
    }
}

static void found(War *war, Spot at, Terrain terrain, Team owner)
{
    grid_set(&war->land, at, (char)terrain);
    war->sites[war->n_sites++] = (Site){at, owner};
}

/* Mostly road, on which a unit has the most destinations to score. */
static War *large_war(const Campaign *campaign)
{
    static const char lands[] = "++++++++..*^";
    Rng rng = rng_new(1, 0);
    War *war = g_new(War, 1);
    *war = (War){.castles = {{0, LARGE_SIDE / 2}, {LARGE_SIDE - 1, LARGE_SIDE / 2}},
                 .last_turn = LARGE_TURNS};
    war->land = (Grid){LARGE_SIDE, LARGE_SIDE, g_strnfill((gsize)LARGE_SIDE * LARGE_SIDE, ' ')};
    war->values = (Grid){LARGE_SIDE, LARGE_SIDE, g_strdup(war->land.tiles)};
    for (int i = 0; i < LARGE_SIDE * LARGE_SIDE; i++) {
        const int away = spots_apart((Spot){i % LARGE_SIDE, i / LARGE_SIDE}, war->castles[0]);
        war->land.tiles[i] = lands[rng_range(&rng, 0, sizeof lands - 2)];
        war->values.tiles[i] = (char)('z' - away / 4);
    }
    for (Team team = TEAM_OURS; team < TEAM_NEITHER; team++)
        found(war, war->castles[team], TERRAIN_CASTLE, team);
    for (int i = 0; i < LARGE_TOWNS; i++)
        found(war, find_room(war, i % 2, &rng), TERRAIN_TOWN, TEAM_NEITHER);
    for (int i = 0; i < LARGE_FRIENDS + LARGE_YOKAI; i++) {
        const Team team = i < LARGE_FRIENDS ? TEAM_OURS : TEAM_THEIRS;
        const UnitStart unit = {g_hash_table_lookup(campaign->units, "kamaitachi"), team,
                                find_room(war, team, &rng)};
        war->units[war->n_units++] = unit;
    }
    return war;
}

static void print_thinking(const Campaign *campaign, const WordSource *words)
{
    const Stage stage = {&tactics_kind, "large", .plan = large_war(campaign)};
    g_auto(Record) record = play_wars(campaign, &stage, words, journey_advise, LARGE_GAMES);
    printf("\nThe computer's turn on %d×%d with %d units of its own: median %.1f ms, "
           "longest %.1f ms, of %u turns.\n",
           LARGE_SIDE, LARGE_SIDE, LARGE_YOKAI, samples_percentile(record.thinking, 50),
           samples_percentile(record.thinking, 100), record.thinking->len);
    war_free(stage.plan);
}

void bench_tactics(const Bench *bench)
{
    const WordSource words = {bench->dictionary, bench->pools[DIFFICULTY_NORMAL]};
    const Campaign *campaign = bench->campaign;
    puts("| map | against | computer wins | out of turns | computer loses | turns | rows |\n"
         "|---|---|--:|--:|--:|--:|--:|");
    for (int i = 0; i < (int)campaign->stages->len; i++) {
        const Stage *stage = campaign_stage(campaign, i);
        if (stage->kind != &tactics_kind)
            continue;
        g_auto(Record) random = play_wars(campaign, stage, &words, move_at_random, GAMES);
        g_auto(Record) advised = play_wars(campaign, stage, &words, journey_advise, GAMES);
        print_record(stage, "random mover", &random);
        print_record(stage, "`simulate`'s mover", &advised);
    }
    print_thinking(campaign, &words);
}
