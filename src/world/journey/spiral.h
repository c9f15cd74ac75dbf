/* The order in which squares cover the screen as a fight begins. */
#pragma once

#include "grid.h"

/* Every square of a screen once, as an array of Spot: from the centre down, left, up and right, in
 * runs of 1, 1, 2, 2, 3, 3 … The caller owns it. */
GArray *spiral_order(int columns, int rows);
