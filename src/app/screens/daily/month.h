/* One month of the calendar, with how each day's Daily went.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "day.h"

#include <adwaita.h>

/* Returns the first day of the month that a day is in. */
Day month_start(Day day);

/* Each day up to today is a button that activates daily.day with its Day. */
GtkWidget *month_new(Day start, Day today);

/* Marks one of its days, and no other. */
void month_choose(GtkWidget *month, Day day);
