/* A hit as a line of a list: its entry, its power, and whom it is strong against. It takes two
 * lines of text, unless the property "one-line" is set.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_WORD_BUTTON (nm_word_button_get_type())
G_DECLARE_FINAL_TYPE(NmWordButton, nm_word_button, NM, WORD_BUTTON, GtkButton)

/* The button activates `action` with the number of the hit. It keeps nothing of the view. */
GtkWidget *nm_word_button_new(const View *view, int index, gboolean one_line, const char *action);
