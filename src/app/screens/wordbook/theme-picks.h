/* Buttons that pick a theme: its name beside a dot of its colour.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include <adwaita.h>

/* Makes a toggle button for a built-in theme or one of the player's own. */
GtkWidget *theme_pick_new(const char *id);

/* Returns the ids to offer: the first few dozen of the player's own, and then the built-in ones. An
 * Anki deck can bring thousands. The caller owns them. */
GStrv theme_picks_offered(const char *const *own_themes);
