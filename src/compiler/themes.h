/* Gives entries their themes. No source is right often enough alone, so JUMAN, EDICT's tags, the
 * word's ending, keywords in the glosses and WordNet all vote; see votes.h. */
#pragma once

#include "draft.h"
#include "juman.h"

/* All the spellings of a word that is not graded get the themes voted for the one that stands first
 * in `drafts`. A word loses its themes if it is grim or adult and not common, or if few know it and
 * it sounds like one that many do. */
gboolean themes_assign(const GPtrArray *drafts, const Juman *juman, const char *wordnet_folder,
                       const char *data_folder, GError **error);
