/* A scrolled window that asks for just the height that its contents take at its width. GTK's own
 * asks for their height at no width in particular, which cuts wrapped text short. */
#pragma once

#include <adwaita.h>

/* The scrolled window is in a box, and holds a viewport. */
void nm_make_snug(GtkScrolledWindow *scroller);
