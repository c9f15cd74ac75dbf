/* An entry in a list: its reading and written form over its meaning. */
#pragma once

#include "entry.h"

#include <adwaita.h>

/* With `one_line`, the meaning follows on the same line. It takes the spare width. It is a box,
 * whose orientation can be changed later. */
GtkWidget *nm_entry_line_new(const Entry *entry, gboolean one_line);

/* The same for a screen reader. The caller owns it. */
GString *describe_entry(const Entry *entry);
