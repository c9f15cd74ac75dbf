/* How each Daily has gone. The date deals its rows, so this is also all that resuming one takes. */
#pragma once

#include "day.h"
#include "store.h"

enum {
    DAILY_ROWS = 5
};

typedef struct {
    int hints;
    int stars;
    gint64 power;
    gint64 par;
    gboolean leaned_on_own_words;
} DailyMark;

typedef struct {
    Day day;
    gboolean begun;
    gboolean on_the_day; /* It was begun on its own date. */
    int played;          /* So many rows have been played. The next mark holds only its hints. */
    DailyMark marks[DAILY_ROWS];
} DailyResult;

static inline gboolean daily_is_over(const DailyResult *result)
{
    return result->played == DAILY_ROWS;
}

/* A day that has not been begun gives a result that says so. */
gboolean daily_results_read(const Store *store, Day day, DailyResult *result, GError **error);

/* A row that has been played is never written again. Call it inside a transaction. */
gboolean daily_results_write(const Store *store, const DailyResult *result, GError **error);

/* Each Day whose Daily was begun on it and has been finished, in order. The caller owns them. */
GArray *daily_results_days_kept(const Store *store, GError **error);
