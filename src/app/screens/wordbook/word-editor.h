/* The card on which a word is added or edited.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "card.h"
#include "entry.h"

#define NM_TYPE_WORD_EDITOR (nm_word_editor_get_type())
G_DECLARE_FINAL_TYPE(NmWordEditor, nm_word_editor, NM, WORD_EDITOR, NmCard)

/* For a new word. `reading` may be "". */
GtkWidget *nm_word_editor_new(const char *reading);

/* Edits one of the player's entries, or makes a built-in one theirs. */
GtkWidget *nm_word_editor_new_for(Entry *entry);
