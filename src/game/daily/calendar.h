/* The holidays of the Japanese year that a Daily takes its theme from. */
#pragma once

#include "day.h"

typedef struct {
    const char *id;   /* in data/words/calendar.tsv */
    const char *name; /* to be translated in the context "holiday" */
    GDateMonth month;
    int day; /* of the month; 0 if it follows the sun; with a weekday, which one of them */
    GDateWeekday weekday; /* G_DATE_BAD_WEEKDAY if it keeps to a date */
} Holiday;

/* The holiday that falls on a day, or NULL. It is static. */
const Holiday *calendar_holiday(Day day);

/* Translated, and static. */
const char *holiday_name(const Holiday *holiday);
