/* Who can take the field in a war, as an adventure's [unit] groups describe them. */
#pragma once

#include "pack.h"

typedef struct {
    Look look;
    const Yokai *yokai; /* whose weaknesses and opening gimmick it has, or NULL */
    Fighter fighter;
    int move;        /* what it can spend on a path each turn */
    Tier vocabulary; /* that it casts with when the computer plays it */
} UnitKind;

/* Reads the current group of `ini`. The caller owns the kind, and frees it with g_free(). */
UnitKind *unit_kind_read(Pack *pack, Ini *ini);
