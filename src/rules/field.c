#include "field.h"

void field_put(Field *field, int cell, Gimmick gimmick, int amount, int turns)
{
    g_return_if_fail(cell >= 0 && cell < ROW_CELLS);
    g_return_if_fail(gimmick < N_GIMMICKS);
    cell_put(&field->gimmicks.at[cell], gimmick, amount);
    field->turns[cell][gimmick] = turns;
}

void field_wear(Field *field, const Row *worn)
{
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        field->gimmicks.at[cell].wall = worn->at[cell].wall;
        field->gimmicks.at[cell].shield = worn->at[cell].shield;
    }
}

void field_age(Field *field)
{
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        for (Gimmick gimmick = 0; gimmick < N_GIMMICKS; gimmick++) {
            int *turns = &field->turns[cell][gimmick];
            *turns = cell_has(&field->gimmicks.at[cell], gimmick) ? MAX(*turns - 1, 0) : 0;
            if (!*turns)
                cell_lift(&field->gimmicks.at[cell], gimmick);
        }
    }
}
