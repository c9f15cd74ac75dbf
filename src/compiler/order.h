/* The order of homophones: the word that a player most likely meant comes first. */
#pragma once

#include "draft.h"
#include "juman.h"

/* Sorts by what the sources say of how familiar each word and spelling is. */
void order_by_familiarity(GPtrArray *drafts, const Juman *juman);

/* Sorts by tier, and in a tier puts the words of words/expected.tsv first, keeping the order of
 * equals. A grim or adult entry follows the common ones, and if EDICT does not mark it common, all
 * others too. */
gboolean order_by_tier(GPtrArray *drafts, const char *data_folder, GError **error);
