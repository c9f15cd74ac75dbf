/* The row of seven cells with their gimmicks, and under it a bracket for each word found. Given
 * more height, it shows more lanes of brackets. A cell activates battle.cell with its number. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_ROW_VIEW (nm_row_view_get_type())
G_DECLARE_FINAL_TYPE(NmRowView, nm_row_view, NM, ROW_VIEW, GtkWidget)

void nm_row_view_show(NmRowView *self, const View *view);

/* Lights one hit of a playback, and dims those still to come. */
void nm_row_view_light(NmRowView *self, const View *view, int hit);

GtkWidget *nm_row_view_cell(NmRowView *self, int cell);

/* Returns the height that it needs at a width, for some lanes of brackets. */
int nm_row_view_height(int width, int lanes);
