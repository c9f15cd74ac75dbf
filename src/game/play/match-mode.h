/* What a match is a fight of. A mode keeps its state in a value of its own: the match changes a
 * copy, has it written, and takes it on once that is committed. For the modes, not for screens. */
#pragma once

#include "match.h"

/* The parts of a mode's state that a fight is played on. */
typedef struct {
    Battle *battle;
    const Bag *bag;
    Tally *tally;
} FightParts;

typedef struct {
    gpointer (*copy)(gconstpointer state);
    GDestroyNotify free;
    FightParts (*parts)(gpointer state);
    MatchInfo (*info)(gconstpointer state);

    /* A turn has been played and counted: deals the next row, if the fight goes on. */
    void (*end_turn)(gpointer state, const WordSource *words);

    /* Called inside a transaction, and then, unless it is NULL, once that has been committed. */
    gboolean (*write)(gpointer state, const Store *store, const WordSource *words, GError **error);
    void (*written)(gpointer state);
} MatchMode;

/* A match with its words and no state yet. Go on with match_save() or match_take_state(). */
Match *match_new(Game *game, const MatchMode *mode, const RunOptions *options, GError **error);

/* NULL unless the match is of this mode. */
gconstpointer match_state(const Match *match, const MatchMode *mode);

/* Catches up with the player's words. If a study list has emptied, its last words go on serving. */
gboolean match_refresh_words(Match *match, GError **error);

/* Makes an entry that the dictionary lacks count in this match, from the next row. */
gboolean match_lend_word(Match *match, Entry *entry, GError **error);

/* What the next row is to be dealt from. */
WordSource match_words(const Match *match);

/* Each takes the state, and lays its row on the table; the second saves it first. */
void match_take_state(Match *match, gpointer state);
gboolean match_save(Match *match, gpointer state, GError **error);
