/* A row that the solver has filled part of the way from the left, and the most it can come to. */
#pragma once

#include "prospects.h"
#include "scan.h"

/* All that the rest of a search depends on, with no padding: it is hashed as bytes. */
typedef struct {
    guint32 nodes[ROW_CELLS]; /* the prospect that each start has reached, or 0 */
    gint32 sums[MAX_TARGETS];
    guint32 spent; /* a bit for each slot of the hand */
    gint32 harm;
    Scan scan;
    guint8 tiles;
    guint8 cell; /* the next to fill */
    guint8 has_hit;
    CellSet idle; /* tiles that lie in no hit yet, if the search marks them */
    guint8 zero[2];
} Position;

G_STATIC_ASSERT(sizeof(Position) ==
                sizeof(guint32) * (ROW_CELLS + MAX_TARGETS + 2) + sizeof(Scan) + 6);

/* The most that the hits can sum to over all targets, the longest combo, and the fewest shields. */
typedef struct {
    int sum;
    int combo;
    int shields;
} Outlook;

Position position_begin(const Prospects *prospects);

/* Fills the next cell with a tile, which is of NO_LETTER for none. */
void position_advance(Position *position, const Prospects *prospects, const Tile *tile);

/* Whether a tile is idle, and no window that covers it is still open. */
gboolean position_strands_a_tile(const Position *position);

/* FALSE if no way on from the position has a hit. */
gboolean position_outlook(const Position *position, const Prospects *prospects, Outlook *outlook);

/* An outlook for each letter that the next cell might show. It is far quicker to come by than by
 * advancing with each, and a little more hopeful. */
typedef struct {
    Outlook with_none;
    gint32 sum_gained[N_LETTERS + 1];
    guint8 combo_gained[N_LETTERS + 1];
} Forecast;

Forecast position_forecast(const Position *position, const Prospects *prospects,
                           const Outlook *now);

static inline gint64 outlook_power(const Outlook *outlook, const Terms *terms)
{
    return strike_power(terms, outlook->sum, outlook->combo, outlook->shields);
}

static inline gint64 forecast_power(const Forecast *forecast, Letter letter, const Terms *terms)
{
    Outlook outlook = forecast->with_none;
    outlook.sum += forecast->sum_gained[letter];
    outlook.combo += forecast->combo_gained[letter];
    return outlook_power(&outlook, terms);
}
