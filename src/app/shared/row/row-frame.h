/* A row outside the battle scene, where nothing else lays it out. It asks for the height of the
 * cells and of as many lanes of brackets as its property "lanes" says. The cells activate the
 * action that is named by "cell-action". */
#pragma once

#include "row-view.h"

#define NM_TYPE_ROW_FRAME (nm_row_frame_get_type())
G_DECLARE_FINAL_TYPE(NmRowFrame, nm_row_frame, NM, ROW_FRAME, GtkWidget)

void nm_row_frame_show(NmRowFrame *self, const View *view);
