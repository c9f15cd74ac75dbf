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
    TACTICS_TURN_BEGINS = STAGE_OWN_EVENTS, /* subject: the Team */
    TACTICS_UNIT_STEPS,
    TACTICS_UNIT_RETURNS,
    TACTICS_UNIT_OCCUPIES,
    TACTICS_UNIT_HEALS,  /* amount */
    TACTICS_UNIT_IS_HIT, /* amount; it has fallen if it has no HP left */
    TACTICS_YOKAI_CASTS, /* the state's `cast`; at: where the target stands */
} TacticsEventKind;
