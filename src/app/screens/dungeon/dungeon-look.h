/* A dungeon in pictures. */
#pragma once

#include "dungeon.h"
#include "map.h"

/* Starts the map afresh with the dungeon's ground. */
void dungeon_lay_tiles(NmMap *map, const Dungeon *dungeon);

/* Moves every thing to where it is now, in `ms`. Their ids are below MAX_THINGS. */
void dungeon_place_things(NmMap *map, const StageState *stage_state, const Pack *pack, int ms);

Art *dungeon_thing_art(const StageState *stage_state, const Pack *pack, int index);
