/* Stand-ins for players of different skill, to measure the game's balance with. */
#pragma once

#include "dealer.h"

typedef enum {
    BOT_RANDOM, /* It plays anything that makes a word. */
    /* It finds the answer one turn in three, or else the best short words of 30 random fills. */
    BOT_CASUAL,
    /* It knows two beginner words in three, and finds those answers four turns in five. */
    BOT_STUDENT,
    BOT_ANSWER, /* It plays the answer, and no other tile. */
    BOT_BEST,   /* It plays the solver's play. */
    N_BOTS,
} Bot;

/* The string is static. */
const char *bot_id(Bot bot);

/* Chooses a play with a hit. FALSE if the bot finds none, and passes. */
gboolean bot_choose(Bot bot, const ScoringContext *scoring, const Deal *deal, Rng *rng, Play *play);
