/* A turn looked back on: its stars, par, and the best words that were missed. */
#pragma once

#include "round.h"

enum {
    REVIEW_MAX_MISSED = 3
};

typedef struct {
    Entry *entry;
    int power;     /* This is its power against the target that it suits best. */
    gboolean weak; /* It meets some target's weakness. */
} MissedWord;

/* How a play stands against par. */
typedef enum {
    BELOW_PAR,
    AT_PAR,
    ABOVE_PAR, /* The play used words that the player added, which par did not count. */
    ABOVE_PAR_BY_RARE_WORDS,
} Standing;

typedef struct {
    int stars;
    Hint hint;
    gint64 total;        /* This is the play's power before the last hint halves it. */
    gint64 common_total; /* This is the same with common words only, as par is counted. */
    gint64 par;
    Entry *answer;
    gboolean found_answer;
    Judgement best; /* the best play of common words; the `facts` of its hits are not kept */
    MissedWord missed[REVIEW_MAX_MISSED]; /* common words other than the answer, best first */
    int n_missed;
} Review;

int count_stars(const ScoringContext *scoring, const Deal *deal, Hint hint,
                const Judgement *played);

/* `play` is empty for a pass. The caller clears the review. */
Review review_turn(const ScoringContext *scoring, const Deal *deal, Difficulty difficulty,
                   Hint hint, const Play *play);
void review_clear(Review *review);

Standing review_standing(const Review *review);

/* Whether the play is above par and the player's own: the last hint did not lay it. */
gboolean review_beats_par(const Review *review);

/* Whether `best` is stronger than what was played, and so may be offered in its place. */
gboolean review_has_stronger_play(const Review *review);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Review, review_clear)
