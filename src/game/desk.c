#include "desk.h"

#include "spelling.h"

void desk_reset(Desk *desk, const Row *row, const Hand *hand)
{
    desk_clear(desk);
    desk->now = (DeskState){.draft = draft_new(row, hand)};
    desk->history = g_array_new(FALSE, FALSE, sizeof(DeskState));
}

void desk_clear(Desk *desk)
{
    g_clear_pointer(&desk->history, g_array_unref);
}

static gboolean same_tiles(const Draft *a, const Draft *b)
{
    for (int cell = 0; cell < ROW_CELLS; cell++)
        if (a->slots[cell] != b->slots[cell] || a->play.at[cell].letter != b->play.at[cell].letter)
            return FALSE;
    return TRUE;
}

void desk_edit(Desk *desk, const Draft *draft)
{
    if (!same_tiles(draft, &desk->now.draft))
        g_array_append_val(desk->history, desk->now);
    desk->now = (DeskState){.draft = *draft};
}

static gboolean type_after(Desk *desk, const Terms *terms, const Draft *blank, Letters typed,
                           Letter letter)
{
    if (typed.length == WORD_MAX_LETTERS)
        return FALSE;
    typed.at[typed.length++] = letter;
    DeskState next = {*blank, *blank, typed};
    if (!draft_spell(&next.draft, terms, &typed))
        return FALSE;
    g_array_append_val(desk->history, desk->now);
    desk->now = next;
    return TRUE;
}

gboolean desk_type(Desk *desk, const Terms *terms, Letter letter)
{
    const DeskState now = desk->now;
    if (now.typed.length && type_after(desk, terms, &now.before_typing, now.typed, letter))
        return TRUE;
    return type_after(desk, terms, &now.draft, (Letters){0}, letter);
}

gboolean desk_undo(Desk *desk)
{
    if (!desk->history->len)
        return FALSE;
    desk->now = g_array_index(desk->history, DeskState, desk->history->len - 1);
    g_array_set_size(desk->history, desk->history->len - 1);
    return TRUE;
}
