/* The best runs of a difficulty, as a list.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "difficulty.h"

#include <adwaita.h>

/* Lists up to `most` of them. The one of rank `marked`, counted from 1, stands out. */
GtkWidget *record_list_new(Difficulty difficulty, int most, int marked);
