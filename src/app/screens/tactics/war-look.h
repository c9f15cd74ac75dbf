/* How a war is drawn on the map. */
#pragma once

#include "map.h"
#include "tactics-board.h"

/* Returns a unit as it would look on a spot: not at all, if it has fallen or cannot be seen there.
 */
Sprite war_sprite(const StageState *stage_state, const Pack *pack, int unit, Spot at);

/* The tiles, and every unit where it stands. */
void war_draw(NmMap *map, const StageState *stage_state, const Pack *pack);

/* After war_draw(): darkens what the player cannot see. For one of the player's units it greys out
 * all that it cannot reach and marks whom it can attack; for a yōkai it marks its reach. `unit` may
 * be NO_UNIT. */
void war_mark(NmMap *map, const StageState *stage_state, int unit);
