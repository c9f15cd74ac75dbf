/* The list of the words found, with what each gives, what the gimmicks do, and the strike's total.
 * A word activates battle.word with the number of its hit. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_WORD_LIST (nm_word_list_get_type())
G_DECLARE_FINAL_TYPE(NmWordList, nm_word_list, NM, WORD_LIST, GtkBox)

/* `unknown` are letters on the row that are no word, to be offered for adding; or NULL. */
void nm_word_list_show(NmWordList *self, const View *view, const char *unknown);

/* Lights one hit of a playback, and dims those still to come. */
void nm_word_list_light(NmWordList *self, int hit);

gboolean nm_word_list_is_folded(NmWordList *self);
