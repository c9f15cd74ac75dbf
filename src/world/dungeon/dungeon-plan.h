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
    GROUND_FLOOR = '.', /* these three can be walked on */
    GROUND_GRASS = ',',
    GROUND_BRIDGE = '=',
} Ground;

typedef enum {
    THING_YOKAI,  /* fight */
    THING_CHEST,  /* reward */
    THING_SHRINE, /* heals once, and is where the hero wakes after a defeat */
    THING_DOOR,   /* theme */
    THING_STAIRS, /* leads_to */
    THING_EXIT,
} ThingKind;

typedef struct {
    ThingKind kind;
    Spot at; /* for a yōkai, where it starts */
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
