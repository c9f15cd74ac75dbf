/* The five rows of a date. Rows, hands and answers follow from the date and the lists in data/words
 * alone; the lexicon only supplies each answer's meaning, and par. */
#pragma once

#include "daily-results.h"
#include "dealer.h"

typedef struct {
    Deal at[DAILY_ROWS]; /* the shortest answer first */
} DailyDeals;

/* An answer that the lexicon lacks has no meaning, and counts for par all the same. The caller
 * clears the deals. */
DailyDeals daily_deal(Lexicon *lexicon, Day day);
void daily_deals_clear(DailyDeals *deals);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DailyDeals, daily_deals_clear)
