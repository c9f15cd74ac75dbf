/* The fights that an adventure's files describe. */
#pragma once

#include "battle.h"
#include "lineup.h"

/* A row that the author has set, in place of the first one dealt. */
typedef struct {
    Row row;
    Hand hand;
    Letters answer; /* Its length is 0 if the fight has no such row. */
} FirstRow;

typedef struct {
    const char *id;
    Lineup lineup;
    int rank;
    gboolean soft_walls;
    gboolean has_boss;
    FirstRow first_row;
} Fight;

/* Reads the current group of `ini`. With `words`, it also notes rows that cannot be dealt. The
 * caller owns the fight, and frees it with g_free(). */
Fight *fight_read(const Pack *pack, Ini *ini, const char *id, const WordSource *words);

/* Who stands for the fight on a map: the first yōkai of its last wave. */
const Yokai *fight_leader(const Fight *fight);

/* Puts the row on the table of a battle that has just begun, with its gimmicks in place of the
 * yōkai's opening ones. FALSE if there is no such row, or the dictionary lacks its answer. */
gboolean first_row_deal(const FirstRow *first, Battle *battle, const DealSource *source);
