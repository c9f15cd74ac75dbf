/* A fight: state + action → state + events. No clock, no global, and randomness only from the
 * state, so a copy of a battle plays on exactly as the original would. */
#pragma once

#include "enemy.h"
#include "field.h"
#include "hint.h"

typedef enum {
    BATTLE_GOING,
    BATTLE_WON,
    BATTLE_LOST,
    BATTLE_DRAWN, /* a fight of so many turns has had them all */
} Outcome;

typedef struct {
    Fighter hero;
    Fighter hero_at_start; /* of this fight */
    Wave waves[MAX_WAVES];
    int n_waves;
    int wave;
    int turn; /* from 1 */
    Outcome outcome;
    Difficulty difficulty;
    gboolean favours_answer; /* on Learner and in Study */
    gboolean soft_walls;
    gboolean is_bout;   /* enemies make only their openings and give no exp; harm never fells */
    gboolean is_riddle; /* one row with its clue and no blows: won by the answer, else drawn */
    Field field;
    Deal deal; /* of this turn */
    Hint hint;
    CellSet hidden; /* random changes on which no tile has landed yet */
    Dealer dealer;
    Rng dice;        /* for damage, exp and enemies' choices */
    guint64 flavour; /* seeds choices that are only cosmetic */
} Battle;

/* What a fight is dealt from. It borrows all of it. */
typedef struct {
    const Dictionary *dictionary;
    const Pool *pool;
    const Bag *bag;
} DealSource;

typedef enum {
    EVENT_STRIKE,   /* enemy, amount: the damage */
    EVENT_DEFEAT,   /* enemy */
    EVENT_RECOVER,  /* amount: the HP that abilities gave the hero */
    EVENT_HARM,     /* amount */
    EVENT_EXP,      /* amount */
    EVENT_LEVEL_UP, /* amount: the new level */
    EVENT_ATTACK,   /* enemy, amount */
    EVENT_HEAL,     /* enemy, place: the enemy healed, amount */
    EVENT_GIMMICK,  /* enemy, place: the cell, amount: the Gimmick */
    EVENT_WAVE,     /* amount: the wave that arrives, from 0 */
} EventKind;

typedef struct {
    EventKind kind;
    int enemy;
    int place;
    gint64 amount;
} Event;

/* A battle with no enemies yet. Its three streams of chance come from `seed`. */
Battle battle_new(const Fighter *hero, Difficulty difficulty, guint64 seed);
Battle battle_copy(const Battle *battle);
void battle_clear(Battle *battle);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Battle, battle_clear)

/* Starts a fight, keeping the hero, the hand and the dealer's memory. Deal next. */
void battle_begin(Battle *battle, const Wave *waves, int n_waves);

void battle_deal(Battle *battle, const DealSource *source);

/* Takes the turn's row from a script or a save, and works out its par and where its answer lies.
 * FALSE, with nothing changed, if the hand cannot play the answer as `given` says. */
gboolean battle_set_deal(Battle *battle, const DealSource *source, const Deal *given);

/* The terms of this turn. Its targets are the enemies that stand, in order. */
ScoringContext battle_scoring(const Battle *battle, const DealSource *source);

/* An enemy's place among the targets, or -1 if it has fallen. */
int battle_target_of(const Battle *battle, int enemy);

/* Whether there is a further hint, and taking it. */
gboolean battle_can_hint(const Battle *battle);
void battle_take_hint(Battle *battle);

/* Plays the turn out and appends each Event to `events`; a NULL play passes. If the fight goes on,
 * deal next. FALSE, with nothing changed, if the play has no hit or is not this hand's. */
gboolean battle_play(Battle *battle, const DealSource *source, const Play *play, GArray *events);

static inline const Wave *battle_wave(const Battle *battle)
{
    return &battle->waves[battle->wave];
}
