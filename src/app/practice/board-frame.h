/* A board outside the battle screen, which has no one to lay it out. */
#pragma once

#include "board.h"

/* Puts a board, whose cells activate `cell_action`, in an AdwBin. The bin then asks for the height
 * of the row and its lanes of brackets. */
NmBoard *board_frame_fill(GtkWidget *frame, const char *cell_action);
void board_frame_set_lanes(GtkWidget *frame, int lanes);
