/* The card at the end of a fight: a victory and what it brought, or the summary of a lost run. */
#pragma once

#include "match.h"

#include <adwaita.h>

/* `at_start` is the hero as the fight began. `last` is its last turn, or NULL. */
GtkWidget *outcome_card_new(const Match *match, const Fighter *at_start, const Turn *last,
                            gboolean narrow);
