/* A dungeon being walked. Time moves with the hero: after each step, the yōkai that are near enough
 * take one too. Its three stars are for the exit, for every chest, and for beating every yōkai with
 * no defeat. */
#pragma once

#include "dungeon-plan.h"

enum {
    CHASE_RADIUS = 3,
    CHASE_BREATH = 3, /* Yōkai rest at every third step, so that they can be outrun. */
};

extern const StageKind dungeon_kind;

typedef enum {
    /* It goes in the Direction `subject`. Chests, shrines and doors are used by walking at them. */
    DUNGEON_STEP,
    DUNGEON_WAIT,
    DUNGEON_SAY, /* It says `text`, in kana or romaji, to the door that the hero faces. */
} DungeonVerb;

/* `subject` is the thing, where there is one. */
typedef enum {
    DUNGEON_HERO_MOVES = STAGE_OWN_EVENTS, /* The hero is now `at`. */
    DUNGEON_HERO_CLIMBS,                   /* The hero is now `at` the other end of the stairs. */
    DUNGEON_HERO_WAKES,                    /* A defeat has sent the hero to `at`. */
    DUNGEON_YOKAI_MOVES,                   /* The yōkai is now `at`. */
    DUNGEON_CHEST_OPENS,                   /* An event follows for each new thing in it. */
    DUNGEON_SHRINE_HEALS, /* It heals `amount` HP, which is 0 if it is spent or not needed. */
    DUNGEON_DOOR_ASKS,
    DUNGEON_DOOR_STAYS, /* It stays shut for the Refusal `amount`. */
    DUNGEON_DOOR_OPENS,
} DungeonEventKind;

typedef enum {
    REFUSAL_NOT_KANA, /* What was said is not from 2 to 7 kana. */
    REFUSAL_NO_WORD,
    REFUSAL_OTHER_THEME,
} Refusal;

typedef struct {
    Spot hero;
    Direction facing;
    Spot checkpoint; /* where the hero wakes after a defeat */
    int steps;
    Spot places[MAX_THINGS];   /* where each thing is now */
    gboolean done[MAX_THINGS]; /* A thing is done once it is beaten, opened or spent. */
    int foe;                   /* the yōkai that has made contact, or NO_THING */
    gboolean was_defeated;
} DungeonState;

static inline const Dungeon *dungeon_of(const StageState *stage_state)
{
    return stage_state->stage->plan;
}

static inline const DungeonState *dungeon_state(const StageState *stage_state)
{
    return (const DungeonState *)stage_state->data;
}

/* The thing on a spot, or NO_THING. Beaten yōkai and open doors are gone. */
int dungeon_thing_at(const StageState *stage_state, Spot spot);

/* Whether a thing is a yōkai that the hero is within CHASE_RADIUS of. */
gboolean dungeon_is_chasing(const StageState *stage_state, int thing);

/* How many things of a kind there are, and how many of those are done. */
int dungeon_count(const StageState *stage_state, ThingKind kind, int *done);

/* Whether its second star, and its third, would be earned by leaving now. */
gboolean dungeon_has_all_chests(const StageState *stage_state);
gboolean dungeon_has_all_wins(const StageState *stage_state);

/* The way to a spot that has been clicked, as an array of Stride, each a DUNGEON_STEP; empty if
 * there is none. It goes round yōkai and shut doors if that is not far, and else up to them. The
 * caller owns it. */
GArray *dungeon_path(const StageState *stage_state, Spot to);

/* A word of the pool that opens a door, for a player who is stuck: each `nth` gives another. NULL
 * if it has none. The pool owns it. */
const Entry *dungeon_door_hint(const Thing *door, const Pool *pool, int nth);
