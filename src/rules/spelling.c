#include "spelling.h"

/* Any tile does on a change, so changes are written last, with tiles that nothing else needs. */
static gboolean write_letters(Draft *draft, const Letters *typed, const int *cells)
{
    for (int changes = FALSE; changes <= TRUE; changes++)
        for (int i = 0; i < typed->length; i++)
            if (!draft->row.at[cells[i]].given && draft->row.at[cells[i]].changes == changes &&
                !draft_write(draft, cells[i], typed->at[i]))
                return FALSE;

    for (int i = 1; i <= ROW_CELLS; i++) {
        const int cell = (cells[typed->length - 1] + i) % ROW_CELLS;
        if (!draft->row.at[cell].given && draft->slots[cell] == NO_SLOT) {
            draft->cursor = cell;
            break;
        }
    }
    return TRUE;
}

static gboolean spell_gaps(Draft *draft, const Letters *typed)
{
    int cells[WORD_MAX_LETTERS];
    int count = 0;
    for (int i = 0; draft->cursor != NO_CELL && i < ROW_CELLS; i++) {
        const int cell = (draft->cursor + i) % ROW_CELLS;
        if (i == 0 || (!draft->row.at[cell].given && draft->slots[cell] == NO_SLOT))
            cells[count++] = cell;
    }
    return count >= typed->length && write_letters(draft, typed, cells);
}

static gboolean spell_word(Draft *draft, const Letters *typed, int start)
{
    int cells[WORD_MAX_LETTERS] = {0};
    for (int i = 0; i < typed->length; i++) {
        const Cell *cell = &draft->row.at[start + i];
        if (cell->given && cell->letter != typed->at[i])
            return FALSE;
        cells[i] = start + i;
        draft_take_back(draft, cells[i]);
    }
    return write_letters(draft, typed, cells);
}

/* Whether letters laid from `start` reach the cursor before any other empty cell. */
static gboolean follows_aim(const Draft *draft, int start)
{
    if (!draft->aimed || draft->cursor == NO_CELL)
        return TRUE;
    int cell = start;
    while (cell < draft->cursor && (draft->row.at[cell].given || draft->slots[cell] != NO_SLOT))
        cell++;
    return cell == draft->cursor;
}

static gboolean meets_a_given_letter(const Row *row, const Letters *typed, int start)
{
    for (int i = 0; i < typed->length; i++)
        if (row->at[start + i].given || row->at[start + i].change_letter == typed->at[i])
            return TRUE;
    return FALSE;
}

/* Letters may lie away from the cursor if they are a word, or if the row itself supplies one. */
static gboolean has_foothold(const Row *row, const ScoringContext *scoring, const Letters *typed,
                             int start)
{
    return meets_a_given_letter(row, typed, start) ||
           dictionary_lookup(scoring->dictionary, typed).tier != TIER_NONE;
}

/* On a row with no tile yet, the cursor may have been moved by a stray key. A word, or the start of
 * one, that runs through a given letter shows where it belongs. */
static gboolean is_plainly_meant_at(const Draft *draft, const ScoringContext *scoring,
                                    const Letters *typed, int start)
{
    return !play_count_tiles(&draft->play) && meets_a_given_letter(&draft->row, typed, start) &&
           dictionary_has_prefix(scoring->dictionary, typed);
}

static gint64 worth(const Draft *draft, const ScoringContext *scoring)
{
    Judgement judged;
    judge(scoring, &draft->row, &draft->play, &judged);
    return judged.total;
}

gboolean draft_spell(Draft *draft, const ScoringContext *scoring, const Letters *typed)
{
    g_return_val_if_fail(typed->length > 0, FALSE);
    const Draft blank = *draft;
    gint64 best = -1;

    Draft tried = blank;
    if (spell_gaps(&tried, typed)) {
        *draft = tried;
        best = worth(&tried, scoring);
    }
    for (int start = 0; start + typed->length <= ROW_CELLS; start++) {
        tried = blank;
        const gboolean may_start = follows_aim(&blank, start)
                                       ? has_foothold(&blank.row, scoring, typed, start)
                                       : is_plainly_meant_at(&blank, scoring, typed, start);
        if (!may_start || !spell_word(&tried, typed, start))
            continue;
        const gint64 total = worth(&tried, scoring);
        if (total > best) {
            *draft = tried;
            best = total;
        }
    }
    return best >= 0;
}
