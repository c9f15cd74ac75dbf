/* The course of a Quick battle run, from a pack's quick.ini: its areas and their fights, how the
 * enemies grow, the spirits that join, and the lessons of a player's first fight. */
#pragma once

#include "lineup.h"
#include "rng.h"

typedef struct {
    const char *name;
    const char *background;
    GPtrArray *yokai;
    GArray *lineups;
} Area;

/* A row of the first fight, and what the guide says of it. */
typedef struct {
    Row row;
    Hand hand;
    Play play;
    const char *reading; /* This and the spelling name the answer. */
    const char *spelling;
    const char *say;
    /* It is said when the tiles are right and a voicing is not. It may be "". */
    const char *nearly;
    const char *done; /* It is said when the answer is on the row. */
} Lesson;

typedef struct {
    Pack *pack;
    GArray *areas;
    GPtrArray *spirits; /* One joins with each area that is cleared. */
    Scaling scaling;    /* A fight's rank is its number, counted from 0. */
    int rest_percent;   /* So much of the hero's HP is healed between fights. */
    GArray *lessons;
    Lineup lesson_lineup;
    const char *guide_art;
    /* The HP of yōkai drawn for a fight of only one or two. If they were as frail as those in a
     * crowd, one good word would defeat them before they had moved. */
    int lone_hp_percent;
    int pair_hp_percent;
} RunConfig;

/* Loads the pack in `folder` with its quick.ini. The caller owns it. */
RunConfig *run_config_load(GFile *folder, GError **error);
void run_config_free(RunConfig *config);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RunConfig, run_config_free)

/* Where a fight, counted from 0, takes place. The areas come round and round. */
typedef struct {
    const Area *area;
    int areas_cleared;
    int fight; /* It counts from 0 within the area. */
} RunPosition;

RunPosition run_config_locate(const RunConfig *config, int fight);

/* Fills in the waves of a lineup as they stand in a fight, and returns how many there are. */
int run_config_make_waves(const RunConfig *config, const Lineup *lineup, int fight,
                          Difficulty difficulty, Rng *rng, Wave *waves);
