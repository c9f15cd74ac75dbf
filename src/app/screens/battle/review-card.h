/* The full review of a turn: its stars, the play beside par, a stronger play if there was one, the
 * answer and the words missed, which can be kept for study, and the words played.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "match.h"

#include <adwaita.h>

/* A word played activates battle.played-word with the number of its hit. */
GtkWidget *review_card_new(const Pack *pack, const Turn *turn);

/* Returns a static sentence for a play that reached or beat par without the last hint, or NULL. */
const char *review_praise(const Review *review);

/* Makes the answer as a line that can be kept for study. */
GtkWidget *review_answer_new(const Review *review);
