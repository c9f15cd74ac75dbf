/* The row of seven cells with their gimmicks, and under it a bracket for each word found. Given
 * more height, it shows more lanes of brackets. A cell activates battle.cell with its number. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_BOARD (nm_board_get_type())
G_DECLARE_FINAL_TYPE(NmBoard, nm_board, NM, BOARD, GtkWidget)

void nm_board_show(NmBoard *self, const View *view, gboolean narrow);

/* In playback: lights one hit, and dims those still to come. */
void nm_board_light(NmBoard *self, const View *view, int hit);

GtkWidget *nm_board_cell(NmBoard *self, int cell);

/* The height that it needs at a width, for some lanes of brackets. */
int nm_board_height(int width, int lanes);
