/* Laying typed letters on the row. People type either the missing letters or the whole word, given
 * letters and all, so each letter typed has the whole run read afresh both ways. */
#pragma once

#include "draft.h"
#include "judge.h"

/* Lays `typed` on a draft that holds none of it yet. The letters go on the empty cells from the
 * cursor on, unless reading them as a whole word, through any given letters and changes, is the
 * only way or scores more. FALSE, with the draft unchanged, if the hand can do neither. */
gboolean draft_spell(Draft *draft, const ScoringContext *scoring, const Letters *typed);
