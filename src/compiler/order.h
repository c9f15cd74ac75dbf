/* The order of homophones: the word that a player most likely meant comes first. */
#pragma once

#include "draft.h"
#include "juman.h"

/* Sorts by what the sources say of how familiar each word and spelling is. */
void order_by_familiarity(GPtrArray *drafts, const Juman *juman);

/* Sorts by the project's own tables, keeping the order of equals. docs/lexicon.md has the keys. */
gboolean order_by_standing(GPtrArray *drafts, const char *data_folder, GError **error);
