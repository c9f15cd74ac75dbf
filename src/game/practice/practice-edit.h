/* Changing a problem a press at a time. Whatever is done, it stays one that its line can say. */
#pragma once

#include "practice-line.h"

/* The letter that editing a cell is about: the given one, or that of its change. */
Letter problem_cell_letter(const Problem *problem, int cell);

/* NO_LETTER empties the cell, and takes its shield or change with it. */
void problem_write(Problem *problem, int cell, Letter letter);

/* An amount of 0 lifts the gimmick. A change takes over the cell's letter, and gives it back when
 * it is lifted. A shield is put only on a given letter. */
void problem_put(Problem *problem, int cell, Gimmick gimmick, int amount);

/* FALSE if the hand is full. */
gboolean problem_add_tile(Problem *problem, Letter letter);
void problem_remove_tile(Problem *problem, int slot);

/* FALSE if there are as many as can be, or as few. */
gboolean problem_add_enemy(Problem *problem);
gboolean problem_remove_enemy(Problem *problem, int enemy);

gboolean problem_has_weakness(const Problem *problem, int enemy, const Weakness *weakness);

/* Gives the enemy the weakness, or takes it away. FALSE if it has no room for more. */
gboolean problem_toggle_weakness(Problem *problem, int enemy, const Weakness *weakness);
