/* The gimmicks that lie on the row from turn to turn, and how long each has left. */
#pragma once

#include "row.h"

typedef struct {
    Row gimmicks; /* no letters; a random change is not drawn */
    int turns[ROW_CELLS][N_GIMMICKS];
} Field;

void field_put(Field *field, int cell, Gimmick gimmick, int amount, int turns);

/* Carries over the durability left on a row that has been played. */
void field_wear(Field *field, const Row *worn);

/* Ends a turn: each gimmick has one fewer left, and goes at none. */
void field_age(Field *field);
