/* Gives entries their themes. No source is right often enough alone, so JUMAN, EDICT's tags, the
 * word's ending, keywords in the glosses and WordNet all vote; see votes.h. */
#pragma once

#include "draft.h"
#include "juman.h"

/* All the spellings of a word get the themes that words/themes.tsv gives one of them, or else those
 * voted for the one that stands first in `drafts`. A grim or adult entry that is not common gets
 * none. */
gboolean themes_assign(const GPtrArray *drafts, const Juman *juman, const char *wordnet_folder,
                       const char *data_folder, GError **error);
