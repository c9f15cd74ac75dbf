/* Where the parts of the battle screen go. The row and the hand never wrap, and never move while
 * a turn is played; the scene takes the room that is left. */
#pragma once

#include "screen.h"

void screen_lay_out(NmScreen *screen, int width, int height);
