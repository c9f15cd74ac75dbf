/* The Daily: five rows that are the same for everyone on a date, each played once. */
#pragma once

#include "daily-results.h"
#include "match.h"

/* Begins a day's Daily, or resumes it at its row with the hints taken. It fails for a day that is
 * over, and for one after `today` that has not been begun. The caller owns the match. */
Match *daily_enter(Game *game, Day day, Day today, GError **error);

/* How the match's Daily stands, or NULL if it is of none. It changes with the match. */
const DailyResult *match_daily(const Match *match);

/* As not begun, if the database cannot be read. */
DailyResult daily_result(Game *game, Day day);

/* The day to offer: today, unless yesterday's was left in the middle and today's is not begun. */
Day daily_in_hand(Game *game, Day today);

/* The marks of the rows played, added up. */
DailyMark daily_total(const DailyResult *result);

/* Counted in days whose Daily was begun on the day and finished. One that is still open to play
 * breaks nothing. */
typedef struct {
    int current;
    int best;
    int days;
} Streak;

Streak daily_streak(Game *game, Day today);

/* A finished Daily as text to share: stars and hints, and nothing of its rows. The caller owns it.
 */
char *daily_share_text(const DailyResult *result);
