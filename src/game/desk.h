/* The draft of a turn with its history, and the letters typed in one go. */
#pragma once

#include "draft.h"
#include "judge.h"

typedef struct {
    Draft draft;
    Draft before_typing;
    Letters typed; /* since anything else was done */
} DeskState;

typedef struct {
    DeskState now;
    GArray *history; /* of DeskState */
} Desk;

/* Starts a turn, on a desk that is all zeroes or has been used. */
void desk_reset(Desk *desk, const Row *row, const Hand *hand);
void desk_clear(Desk *desk);

/* Takes an edited draft. Moving only the cursor is not a step to undo. */
void desk_edit(Desk *desk, const Draft *draft);

/* FALSE if the hand has no tile for the letter, or the row no room. */
gboolean desk_type(Desk *desk, const Terms *terms, Letter letter);

gboolean desk_undo(Desk *desk);
