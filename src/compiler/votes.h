/* Votes for and against themes, and the tables in data/lexicon that say what casts them. A row is
 * votes, a tab and keys:
 *
 *     things-8 place+12 nature+12	場所-自然
 *
 * "things" stands for every theme that says what a thing is, as opposed to what it has to do with
 * (sport, music, science, myth). A later vote in a row replaces an earlier one; "-" casts none. */
#pragma once

#include "theme.h"

enum {
    VOTES_NEEDED = 10 /* for an entry to have a theme */
};

typedef struct {
    int count[N_THEMES];
} Votes;

/* Adds `parts` in `whole` of `more`, which may be NULL. */
void votes_add_share(Votes *votes, const Votes *more, int parts, int whole);
void votes_add(Votes *votes, const Votes *more);

/* Raise or lower each count to that in `other`. */
void votes_raise(Votes *votes, const Votes *other);
void votes_lower(Votes *votes, const Votes *other);

/* The themes with `least` votes or more. */
ThemeSet votes_reaching(const Votes *votes, int least);

/* Key → Votes. The caller owns the table. */
GHashTable *vote_table_read(const char *path, GError **error);
