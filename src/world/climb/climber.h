/* The hero's body in a pagoda: how it walks, jumps, falls and climbs, one step at a time. All of it
 * is whole numbers, so the same keys make the same moves on every machine. docs/climb.md has the
 * rules. */
#pragma once

#include "pagoda.h"

/* Pixels, or pixels a step, with 8 bits after the point: 0x04DF is 0x04.DF. Down is positive. */
typedef int Fixed;

enum {
    STEPS_A_SECOND = 60,
    PIXEL = 0x0100,
    TILE_SIDE = TILE_PIXELS * PIXEL,

    GRAVITY = 0x0040,
    JUMP_SPEED = -0x04DF,
    TOP_FALLING_SPEED = 0x1300,
    DRUM_SPEED = -0x0740,
    WALKING_SPEED = 0x0180,
    LADDER_SPEED = 0x0140,
    ICE_GRIP = 0x0014, /* how much the speed can change in a step on ice */

    CLIMBER_HALF_WIDTH = 5 * PIXEL,
    CLIMBER_HEIGHT = 24 * PIXEL,
    GRACE_STEPS = 5, /* A jump still works for this long after walking off an edge. */
};

typedef enum {
    KEY_LEFT = 1 << 0,
    KEY_RIGHT = 1 << 1,
    KEY_UP = 1 << 2,
    KEY_DOWN = 1 << 3,
    KEY_JUMP = 1 << 4,
    N_CLIMB_KEYS = 5,
} ClimbKey;

/* The set of ClimbKey that are held. Opposite ones cancel out. */
typedef guint8 ClimbKeys;

typedef enum {
    STANCE_STANDING,
    STANCE_HOVERING,
    STANCE_LADDERING,
} Stance;

typedef struct {
    Fixed x; /* This is where the centre line is. */
    Fixed y; /* This is where the soles are. */
    Fixed vx;
    Fixed vy;
    Stance stance;
    gboolean faces_left;
    gboolean jump_is_spent; /* The key is still held from the last jump. */
    gboolean is_thrown;     /* A drum has thrown it, so letting go of jump does not end the rise. */
    int grace;
} Climber;

/* What a step began, for the screen to sound. */
typedef enum {
    MOVEMENT_NONE,
    MOVEMENT_JUMP,
    MOVEMENT_LAND,
    MOVEMENT_GRAB,
    MOVEMENT_BOUNCE,
} Movement;

/* Standing in the middle of a tile, on the one below it. */
Climber climber_new(Spot spot);

Movement climber_step(Climber *climber, const Pagoda *pagoda, ClimbKeys keys);

/* The tiles that the body covers, corners included. */
typedef struct {
    Spot first;
    Spot last;
} Cover;

Cover climber_cover(const Climber *climber);

/* The tile that the feet are in. */
Spot climber_spot(const Climber *climber);

/* Whether any of the body is inside a block, which no step leads to. */
gboolean climber_is_blocked(const Climber *climber, const Pagoda *pagoda);
