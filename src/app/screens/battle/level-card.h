/* The card that celebrates the levels gained in an adventure's fight.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "card.h"
#include "pack.h"

NmCard *level_card_new(const Pack *pack, const Fighter *was, const Fighter *hero);

/* How far it is to the next level, for any card. */
GtkWidget *exp_bar_new(const Fighter *hero);
