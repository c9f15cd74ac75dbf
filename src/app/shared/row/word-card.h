/* One hit in full: how its power comes about, and the other words that its letters spell.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "card.h"
#include "view.h"

/* Makes a card with only its meaning and its power, for the caller to add to. */
NmCard *word_card_begin(const View *view, int index);

/* Each of `homophones` activates battle.homophone with its place among them. Before the cast that
 * chooses it; in a view of a turn that has been played, it unlocks it too. */
GtkWidget *word_card_new(const View *view, int index, const GPtrArray *homophones);
