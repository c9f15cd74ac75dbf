/* One hit in full: how its power comes about, and the other words that its letters spell. */
#pragma once

#include "view.h"

#include <adwaita.h>

/* Each of `homophones` activates battle.homophone with its place among them. Before the cast that
 * chooses it; in a view of a turn that has been played, it unlocks it too. */
GtkWidget *word_card_new(const View *view, int index, const GPtrArray *homophones);
