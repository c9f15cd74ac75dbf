#include "draft-history.h"

void draft_history_reset(DraftHistory *history, const Row *row, const Hand *hand)
{
    const Draft blank = draft_new(row, hand);
    draft_history_clear(history);
    history->now = typing_new(&blank);
    history->past = g_array_new(FALSE, FALSE, sizeof(Typing));
}

void draft_history_clear(DraftHistory *history)
{
    g_clear_pointer(&history->past, g_array_unref);
}

static gboolean same_tiles(const Draft *a, const Draft *b)
{
    for (int cell = 0; cell < ROW_CELLS; cell++)
        if (a->slots[cell] != b->slots[cell] || a->play.at[cell].letter != b->play.at[cell].letter)
            return FALSE;
    return TRUE;
}

void draft_history_edit(DraftHistory *history, const Draft *draft)
{
    const Typing edited = typing_new(draft);
    draft_history_type(history, &edited);
}

void draft_history_type(DraftHistory *history, const Typing *typing)
{
    /* A given letter that is typed moves no tile, but is taken back like any other. */
    if (!same_tiles(&typing->settled, &history->now.settled) ||
        typing->letters.length > history->now.letters.length) {
        const Typing step = typing_without_pending(&history->now);
        g_array_append_val(history->past, step);
    }
    history->now = *typing;
}

gboolean draft_history_can_undo(const DraftHistory *history)
{
    return history->past->len || *history->now.pending;
}

gboolean draft_history_undo(DraftHistory *history)
{
    if (typing_erase_pending(&history->now))
        return TRUE;
    if (!history->past->len)
        return FALSE;
    history->now = g_array_index(history->past, Typing, history->past->len - 1);
    g_array_set_size(history->past, history->past->len - 1);
    return TRUE;
}
