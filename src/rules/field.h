/* The gimmicks that lie on the row from turn to turn, and how long each has left. A field is a
 * plain value. */
#pragma once

#include "row.h"

typedef struct {
    Row gimmicks; /* This row has no letters, and a random change has no letter yet. */
    int turns[ROW_CELLS][N_GIMMICKS];
} Field;

void field_put(Field *field, int cell, Gimmick gimmick, int amount, int turns);

/* Carries over the durability left on a row that has been played. */
void field_wear(Field *field, const Row *worn);

/* Ends a turn: each gimmick has one fewer left, and goes at none. */
void field_age(Field *field);
