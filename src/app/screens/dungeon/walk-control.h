/* Turns held keys, and places that have been chosen, into steps at a walking pace. */
#pragma once

#include "dungeon.h"
#include "map.h"
#include "stage-page.h"

enum {
    STEP_MS = 150
};

typedef struct WalkControl WalkControl;

/* It reads the keys of the map, which is a child of the dungeon's page, and must outlive it. The
 * caller owns the result. */
WalkControl *walk_control_new(NmStagePage *page, NmMap *map);
void walk_control_free(WalkControl *walk);

/* Walks until it is there, or something happens. A yōkai on the spot is followed as it moves. */
void walk_control_go_to(WalkControl *walk, Spot spot);
void walk_control_stop(WalkControl *walk);

/* Returns whether steps of such a walk are still to come. */
gboolean walk_control_is_on_its_way(const WalkControl *walk);
