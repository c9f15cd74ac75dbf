/* A grid that is filled like text, with as many children to a line as its property "columns".
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include <gtk/gtk.h>

#define NM_TYPE_FLOW_GRID (nm_flow_grid_get_type())
G_DECLARE_FINAL_TYPE(NmFlowGrid, nm_flow_grid, NM, FLOW_GRID, GtkGrid)

NmFlowGrid *nm_flow_grid_new(int columns);

/* Makes one whose columns are all of one width, and are fewer in a narrow window. */
NmFlowGrid *nm_flow_grid_new_even(int columns, int narrow_columns);

void nm_flow_grid_append(NmFlowGrid *self, GtkWidget *child);
