/* How much of each gojūon row and each theme the player has collected.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "progress.h"

#include <adwaita.h>

GtkWidget *progress_card_new(const Progress *progress);

/* "214 of 19,000 collected". The caller owns it. */
char *describe_share(Share share);
