/* What the Wordbook shows in place of a list: why there is nothing, and the way on.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "export.h"

#include <adwaita.h>

/* For a collection that has no words at all. */
GtkWidget *empty_collection_new(Collection collection);

/* For a search, which may be "", and filters that leave none. */
GtkWidget *empty_selection_new(Collection collection, const char *text, gboolean filtered);

GtkWidget *empty_for_error_new(const GError *error);
GtkWidget *empty_while_loading_new(void);
