/* The scroll: each word found with what it gives, what the gimmicks do, and the strike's total.
 * When narrow it is a card that folds. A word activates battle.word with the number of its hit. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_SCROLL (nm_scroll_get_type())
G_DECLARE_FINAL_TYPE(NmScroll, nm_scroll, NM, SCROLL, GtkBox)

/* `unknown` are letters on the row that are no word, to be offered for adding; or NULL. */
void nm_scroll_show(NmScroll *self, const View *view, const char *unknown, gboolean narrow);

/* In playback: lights one hit, and dims those still to come. */
void nm_scroll_light(NmScroll *self, int hit);

gboolean nm_scroll_is_folded(NmScroll *self);
