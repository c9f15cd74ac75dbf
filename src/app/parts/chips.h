/* Chips, which are short words on a coloured pill, and rows of stars.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "weakness.h"

#include <adwaita.h>

GtkWidget *nm_chip_new(const char *text, const char *classes);

/* `id` is a built-in theme's or one of the player's own. */
GtkWidget *nm_theme_chip_new(const char *id);

/* Its text is never cut short. */
GtkWidget *nm_weakness_chip_new(const Weakness *weakness);

/* Says that a word counts three times. It names the weakness only where a line of a list has room
 * for the whole name, and the word does not say it already. */
GtkWidget *nm_factor_chip_new(const Weakness *weakness, const Letters *word, const char *factor);

/* Returns the style class that colours things of a theme, a weakness, or an entry's first theme. It
 * is static. */
const char *theme_id_class(const char *id);
const char *weakness_class(const Weakness *weakness);
const char *entry_class(const Entry *entry);

/* Makes three stars, `earned` of them lit. */
GtkWidget *nm_stars_new(int earned);
