/* Rates EDICT's lines as clean, grim or adult, and removes the adult senses of those that stay in a
 * family's dictionary. The tables in data/ratings decide; docs/lexicon.md has the rules. */
#pragma once

#include "edict.h"

/* Sets the rating of each EdictLine, and abridges it if need be. Every line keeps a sense. */
gboolean ratings_assign(const GPtrArray *lines, const char *data_folder, GError **error);

/* Reads a table whose rows are a reading, a headword and, to single out a sense, a phrase from it.
 * Gives word_name() → a GPtrArray of the phrases, in which "" fits any sense. The caller owns it.
 */
GHashTable *sense_table_read(const char *path, GError **error);
