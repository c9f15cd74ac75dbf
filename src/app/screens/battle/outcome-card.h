/* The card at the end of a fight: a victory and what it brought, or the summary of a lost run.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "match.h"

#include <adwaita.h>

/* `last` is the fight's last turn, or NULL. */
GtkWidget *outcome_card_new(const Match *match, const Turn *last);
