/* The order of homophones: the word that a player most likely meant comes first. */
#pragma once

#include "draft.h"
#include "juman.h"

/* Sorts by what the sources say of how familiar each word and spelling is. */
void order_by_familiarity(GPtrArray *drafts, const Juman *juman);

/* Sorts by tier, keeping the order of equals. An unfit entry follows the common ones, and if EDICT
 * does not mark it common, all others too. */
void order_by_tier(GPtrArray *drafts);
