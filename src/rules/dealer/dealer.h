/* The dealer: hides an answer in a row, and refills the hand so that it can be played. */
#pragma once

#include "judge.h"
#include "layout.h"
#include "pool.h"

enum {
    OWN_WORD_GAP = 4 /* other answers between two of the player's own: one in five at most */
};

typedef struct {
    Row row;
    Hand hand;
    Entry *answer; /* owned */
    int answer_start;
    Play answer_play;
    gint64 par;
    gboolean hand_redrawn;    /* no answer could be played with the tiles kept */
    gboolean gimmicks_lifted; /* none fitted among the gimmicks, so those in the way sit out */
    gboolean is_lesson;       /* The player is told what to play, and doing so earns three stars. */
} Deal;

void deal_clear(Deal *deal);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Deal, deal_clear)

/* What the dealer remembers between rows. A plain value, saved with the fight. */
typedef struct {
    Rng rng;
    Letters recent[ANSWER_REST]; /* the latest answer first */
    int theme_lead;              /* answers with a weak theme, less those without */
    int decision_lead;           /* rows whose gimmicks were a decision, less the others */
    int rows_since_own;
    Deck pile; /* what is left to draw of the bag's deck */
} Dealer;

/* Deals the next row from a pool that is not empty. Always: the hand can play the answer on the
 * row, and the answer is fit for a family. Its other aims are in docs/rules.md. An empty pool gives
 * a deal with no answer. */
Deal dealer_deal(Dealer *dealer, const ScoringContext *scoring, const Pool *pool, const Bag *bag,
                 const Table *table);

/* Whether a row's gimmicks ask the player for a decision, rather than only taxing the usual play.
 * They do if, with common words, the play that would be best without the gimmicks falls a fifth
 * short of the best play, or takes twice the harm of a play that does not. */
gboolean row_asks_decision(const ScoringContext *scoring, const Row *row, const Hand *hand);
