/* One play in the ranking: a button with its row, power and harm, over its words.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "practice.h"
#include "view.h"

#include <adwaita.h>

/* The button activates practice.play with `place`, and a word activates practice.word with
 * `place` × MAX_HITS + the number of its hit. */
GtkWidget *play_item_new(const View *view, int place);

/* The play that is chosen lists all its words and how they add up; the others, the strongest. */
void play_item_set_chosen(GtkWidget *item, const View *view, int place, gboolean chosen);

/* For a screen reader. The caller owns it. */
GString *describe_play(const View *view, int place);

/* Returns the view of a play, or of the bare row for NULL. It borrows from the problem and the
 * play. */
View view_of_problem(const Problem *problem, const RankedPlay *play);
