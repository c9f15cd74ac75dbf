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

/* The themes that are not "things". */
#define TOPIC_THEMES                                                                               \
    (THEME_BIT(THEME_SPORT) | THEME_BIT(THEME_MUSIC) | THEME_BIT(THEME_SCIENCE) |                  \
     THEME_BIT(THEME_MYTH))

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

/* A weighted average of votes in the making. It starts as {0}. */
typedef struct {
    Votes sum;
    int weight;
} Average;

void average_add(Average *average, const Votes *votes, int weight);

/* Rounded to whole votes; none if nothing was added. */
Votes average_votes(const Average *average);

/* Key → Votes. The caller owns the table. */
GHashTable *vote_table_read(const char *path, GError **error);
