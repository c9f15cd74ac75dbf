/* A bot playing Quick battle through the real rules. */
#pragma once

#include "bot.h"
#include "run.h"

typedef struct {
    int turns;
    int hp_lost; /* It is a percentage of the hero's full HP, and ignores healing. */
    gboolean has_boss;
    Outcome outcome; /* BATTLE_GOING if it was given up as a stalemate */
} FightReport;

/* Plays one turn of a run that is not lost, and returns the HP that it cost. What follows it is
 * left undealt. */
gint64 play_turn(Run *run, const WordSource *words, Bot bot, Rng *rng);

/* Plays on to the first fight that is not won, or gives up after 200. The caller owns the array of
 * FightReport. */
GArray *play_run(Run *run, const WordSource *words, Bot bot, Rng *rng);
