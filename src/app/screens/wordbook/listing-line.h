/* A word of the Wordbook as a line of its list.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "catalogue.h"

#include <adwaita.h>

/* Makes the word, its first theme or its trouble, and unless `brief` its stars. */
GtkWidget *listing_line_new(const Listing *listing, gboolean brief);

/* The same for a screen reader. The caller owns it. */
GString *describe_listing(const Listing *listing);
