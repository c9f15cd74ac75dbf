/* The best runs of a difficulty, as a list. */
#pragma once

#include "difficulty.h"

#include <adwaita.h>

/* Up to `most` of them, with the one of rank `marked`, from 1, standing out. */
GtkWidget *record_list_new(Difficulty difficulty, int most, int marked);
