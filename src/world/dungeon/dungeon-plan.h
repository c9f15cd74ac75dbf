/* A dungeon as its map and legend describe it. */
#pragma once

#include "campaign.h"

enum {
    MAX_THINGS = 64,
    NO_THING = -1,
};

/* The tiles of its grid. There is floor under every thing. */
typedef enum {
    GROUND_VOID = ' ',
    GROUND_WALL = '#',
    GROUND_TORCH = '*', /* a wall with a light on it */
    GROUND_WATER = '~',
    GROUND_FLOOR = '.', /* This and the next two can be walked on. */
    GROUND_GRASS = ',',
    GROUND_BRIDGE = '=',
} Ground;

typedef enum {
    THING_YOKAI,  /* It has a `fight`. */
    THING_CHEST,  /* It has a `reward`. */
    THING_SHRINE, /* It heals once, and the hero wakes there after a defeat. */
    THING_DOOR,   /* It has a `theme`. */
    THING_STAIRS, /* They have a `leads_to`. */
    THING_EXIT,
} ThingKind;

typedef struct {
    ThingKind kind;
    Spot at; /* A yōkai only starts here. */
    const Fight *fight;
    const Reward *reward;
    Theme theme;
    Spot leads_to;
} Thing;

typedef struct {
    Grid grid;
    const char *style; /* how it is drawn: shrine, grove, cave, snow or pagoda */
    Spot entrance;
    Thing things[MAX_THINGS];
    int n_things;
} Dungeon;

/* Reads the legend in the current group of `ini`, and the map at `path`. NULL if it has faults,
 * which are noted. The caller owns the dungeon. */
Dungeon *dungeon_read(const Campaign *campaign, Ini *ini, const char *path);
void dungeon_free(Dungeon *dungeon);

gboolean dungeon_is_walkable(const Dungeon *dungeon, Spot spot);
