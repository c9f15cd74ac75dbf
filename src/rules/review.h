/* A turn looked back on: its stars, par, and the best words that were missed. */
#pragma once

#include "hint.h"

enum {
    REVIEW_MAX_MISSED = 3
};

typedef struct {
    Entry *entry;
    int power;
    gboolean weak; /* against any target */
} MissedWord;

typedef struct {
    int stars;
    Hint hint;
    gint64 total;
    gint64 par;
    Entry *answer;
    gboolean found_answer;
    Judgement best; /* the play that makes par; the `facts` of its hits are not kept */
    MissedWord missed[REVIEW_MAX_MISSED]; /* common words other than the answer, best first */
    int n_missed;
} Review;

int count_stars(const Terms *terms, const Deal *deal, Hint hint, const Judgement *played);

/* `played` has no hits for a pass. The caller clears the review. */
Review review_turn(const Terms *terms, const Deal *deal, Hint hint, const Judgement *played);
void review_clear(Review *review);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Review, review_clear)
