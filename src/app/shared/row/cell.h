/* One cell of the row: a button with its letter, and a pill of gimmicks on its top edge.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_CELL (nm_cell_get_type())
G_DECLARE_FINAL_TYPE(NmCell, nm_cell, NM, CELL, GtkButton)

NmCell *nm_cell_new(int index);
void nm_cell_show(NmCell *self, const View *view, int index, gboolean small);
