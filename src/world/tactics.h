/* A war over towns being played. The sides move in turn, the player first. The computer's turn
 * goes one unit at a time, so that a screen can show each and a save can fall between any two.
 * Its three stars are for the castle, for taking it by the par turn, and for then holding more
 * than half of the towns. */
#pragma once

#include "tactics-board.h"

extern const StageKind tactics_kind;

/* `subject` is the unit, where there is one. */
typedef enum {
    TACTICS_MOVE,   /* at */
    TACTICS_RETURN, /* takes its move back, if nobody has come to stand where it was */
    TACTICS_ATTACK, /* at: where the target stands */
    TACTICS_OCCUPY,
    TACTICS_WAIT,
    TACTICS_END_TURN,
    TACTICS_PROCEED, /* when no orders are awaited: to the next move, row, turn or try */
} TacticsVerb;

/* `subject` is the unit and `at` where it stands, unless said otherwise. */
typedef enum {
    TACTICS_TURN_BEGINS = STAGE_OWN_EVENTS, /* subject: the Side */
    TACTICS_UNIT_STEPS,
    TACTICS_UNIT_RETURNS,
    TACTICS_UNIT_OCCUPIES,
    TACTICS_UNIT_HEALS,  /* amount */
    TACTICS_UNIT_IS_HIT, /* amount; it has fallen if it has no HP left */
    TACTICS_YOKAI_CASTS, /* the state's `cast`; at: where the target stands */
} TacticsEventKind;

typedef enum {
    DEFEAT_CASTLE,
    DEFEAT_ROUT, /* all the player's units have fallen */
    DEFEAT_TIME,
} Defeat;

/* Why a war is lost, once it is. */
Defeat war_defeat(const Visit *visit);

gboolean unit_can_return(const Visit *visit, int unit);

/* Whether the war would earn these stars if it were won now. */
gboolean war_is_within_par(const Visit *visit);
gboolean war_holds_most_towns(const Visit *visit);

/* How many towns that takes. */
int war_towns_wanted(const Visit *visit);
