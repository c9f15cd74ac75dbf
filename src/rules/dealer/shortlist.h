/* Drawing the words of a pool that would make the best next answers. */
#pragma once

#include "layout.h"
#include "pool.h"
#include "weakness.h"

enum {
    SHORTLIST_LENGTH = 40
};

typedef struct {
    const Pool *pool;
    const Table *table;
    const Letters *recent; /* ANSWER_REST answers, the latest first */
    const Weakness *theme; /* that the answer should have, or NULL */
    gboolean own_is_due;   /* if not, the player's own words are left out, except in Study */
} AnswerCriteria;

typedef struct {
    Entry *entry; /* the pool owns it */
    Layout layout;
    guint64 score; /* the lower the better */
} Pick;

typedef struct {
    Pick at[SHORTLIST_LENGTH];
    int count;
} Shortlist;

/* Up to `wanted` words that can be played on the table: those that meet the most wishes first, and
 * equals by lot. All are as good as the first in theme and length. */
Shortlist shortlist_draw(const AnswerCriteria *criteria, int wanted, Rng *rng);
