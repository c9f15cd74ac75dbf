/* A hit as a line of a list: its entry, its power, and whom it is strong against. */
#pragma once

#include "view.h"

#include <adwaita.h>

/* It activates `action` with the number of the hit. */
GtkWidget *nm_word_button_new(const View *view, int index, gboolean one_line, const char *action);
