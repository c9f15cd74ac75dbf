/* A new edition of EDICT may have tags that edict-tags.c lacks. They would show as part of a
 * meaning, and what they mark, which may be obscene or a company, would pass for an ordinary word.
 */
#pragma once

#include <glib.h>

/* Fails, naming each, if a gloss of an EdictLine starts with a word in brackets that stands where
 * only tags do, is not English, or is too frequent to be chance. lexicon/gloss-openers.txt in the
 * data folder lists the exceptions. */
gboolean check_for_unknown_tags(const GPtrArray *lines, const char *wordnet_folder,
                                const char *data_folder, GError **error);
