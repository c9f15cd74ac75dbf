/* How bots play the player's side of a war. */
#pragma once

#include "stage.h"

/* As the computer would, but that one unit guards the castle, and a unit with nothing in reach
 * marches on the other. */
StageAction tactics_advise(const StageState *stage_state, const StageContext *context);
