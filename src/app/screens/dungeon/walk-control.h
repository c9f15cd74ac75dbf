/* Turns held keys, and places that have been chosen, into steps at a walking pace. */
#pragma once

#include "dungeon.h"
#include "map.h"
#include "stage-page.h"

enum {
    STEP_MS = 150
};

typedef struct Walker Walker;

/* It reads the keys of the map, which is a child of the dungeon's page, and must outlive it. */
Walker *walker_new(NmStagePage *page, NmMap *map);
void walker_free(Walker *walker);

/* Walks until it is there, or something happens. A yōkai on the spot is followed as it moves. */
void walker_go_to(Walker *walker, Spot spot);
void walker_stop(Walker *walker);

/* Whether steps of such a walk are still to come. */
gboolean walker_is_on_its_way(const Walker *walker);
