/* How a Daily has gone, in widgets and in words. The caller owns each string.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "card.h"
#include "daily.h"

/* Makes a table of the five rows, each with its stars, its hints, and its power against par. */
GtkWidget *daily_rows_new(const DailyResult *result);

/* Makes counters for the player's streak. */
GtkWidget *daily_streak_new(void);

/* Makes the card that ends a Daily, with no buttons but the one that copies the result. */
NmCard *daily_card_new(const DailyResult *result);

/* Puts the text to share on the clipboard, and says so. */
void daily_copy(GtkWidget *widget, const DailyResult *result);

char *describe_daily(const DailyResult *result);

/* `format` is as for g_date_time_format(). */
char *describe_day(Day day, const char *format);
char *describe_whole_day(Day day);

/* Calls `changed` with the widget soon after the local date changes, for as long as it lives. */
void watch_midnight(GtkWidget *widget, void (*changed)(gpointer widget));
