/* The draft of a turn as it is edited and typed on, with the steps that can be undone. */
#pragma once

#include "typing.h"

typedef struct {
    Typing now;
    GArray *past; /* of Typing */
} DraftHistory;

/* Starts a turn, on a history that is all zeroes or has been used. */
void draft_history_reset(DraftHistory *history, const Row *row, const Hand *hand);
void draft_history_clear(DraftHistory *history);

/* Each takes on what is now so. It is a step to undo only if a tile has moved or changed. */
void draft_history_edit(DraftHistory *history, const Draft *draft);
void draft_history_type(DraftHistory *history, const Typing *typing);

gboolean draft_history_can_undo(const DraftHistory *history);

/* Takes back a key that is no kana yet, or else the last step. */
gboolean draft_history_undo(DraftHistory *history);
