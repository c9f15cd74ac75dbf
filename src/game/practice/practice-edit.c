#include "practice-edit.h"

#include <string.h>

static void remove_item(gpointer items, gsize size, int *count, int index)
{
    char *item = (char *)items + index * size;
    memmove(item, item + size, (--*count - index) * size);
}

Letter problem_cell_letter(const Problem *problem, int cell)
{
    const Cell *at = &problem->row.at[cell];
    return at->changes ? at->change_letter : at->letter;
}

void problem_write(Problem *problem, int cell, Letter letter)
{
    g_return_if_fail(cell >= 0 && cell < ROW_CELLS);
    Cell *at = &problem->row.at[cell];
    if (letter && at->changes) {
        at->change_letter = letter;
        return;
    }
    at->letter = letter;
    at->given = letter != NO_LETTER;
    if (!letter) {
        cell_lift(at, GIMMICK_SHIELD);
        cell_lift(at, GIMMICK_CHANGE);
    }
}

static void set_change(Problem *problem, int cell, gboolean changes)
{
    const Letter letter = problem_cell_letter(problem, cell);
    problem_write(problem, cell, NO_LETTER);
    if (changes)
        cell_put(&problem->row.at[cell], GIMMICK_CHANGE,
                 letter ? letter : letter_from_hiragana(g_utf8_get_char("ん")));
    else
        problem_write(problem, cell, letter);
}

void problem_put(Problem *problem, int cell, Gimmick gimmick, int amount)
{
    g_return_if_fail(cell >= 0 && cell < ROW_CELLS);
    g_return_if_fail(gimmick < N_GIMMICKS);
    Cell *at = &problem->row.at[cell];
    if (gimmick == GIMMICK_CHANGE) {
        if (at->changes != (amount != 0))
            set_change(problem, cell, amount != 0);
    } else if (gimmick != GIMMICK_SHIELD || at->given) {
        cell_put(at, gimmick, amount);
    }
}

gboolean problem_add_tile(Problem *problem, Letter letter)
{
    Hand *hand = &problem->hand;
    if (hand->count == HAND_MAX_TILES)
        return FALSE;
    hand->at[hand->count++] = (Tile){letter};
    return TRUE;
}

void problem_remove_tile(Problem *problem, int slot)
{
    remove_item(problem->hand.at, sizeof(Tile), &problem->hand.count, slot);
}

gboolean problem_add_enemy(Problem *problem)
{
    if (problem->n_enemies == MAX_ENEMIES)
        return FALSE;
    problem->enemies[problem->n_enemies++].count = 0;
    return TRUE;
}

gboolean problem_remove_enemy(Problem *problem, int enemy)
{
    if (problem->n_enemies == 1)
        return FALSE;
    remove_item(problem->enemies, sizeof(Weaknesses), &problem->n_enemies, enemy);
    return TRUE;
}

static int find_weakness(const Weaknesses *weaknesses, const Weakness *weakness)
{
    g_autofree char *wanted = weakness_to_string(weakness);
    for (int i = 0; i < weaknesses->count; i++) {
        g_autofree char *each = weakness_to_string(&weaknesses->at[i]);
        if (g_str_equal(each, wanted))
            return i;
    }
    return -1;
}

gboolean problem_has_weakness(const Problem *problem, int enemy, const Weakness *weakness)
{
    return find_weakness(&problem->enemies[enemy], weakness) >= 0;
}

gboolean problem_toggle_weakness(Problem *problem, int enemy, const Weakness *weakness)
{
    g_return_val_if_fail(enemy >= 0 && enemy < problem->n_enemies, FALSE);
    Weaknesses *weaknesses = &problem->enemies[enemy];
    const int found = find_weakness(weaknesses, weakness);
    if (found >= 0)
        remove_item(weaknesses->at, sizeof(Weakness), &weaknesses->count, found);
    else if (weaknesses->count < MAX_WEAKNESSES)
        weaknesses->at[weaknesses->count++] = *weakness;
    else
        return FALSE;
    return TRUE;
}
