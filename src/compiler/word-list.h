/* The project's lists of words, in which a line is a reading, a tab and an EDICT headword. */
#pragma once

#include <glib.h>

/* The one string that stands for a reading in hiragana with a spelling. The caller owns it. */
char *word_name(const char *reading, const char *spelling);

/* The word_name() in a line's first two fields. The caller owns it. */
char *word_name_in_row(const char *const *fields);

/* The set of the word_name() of every line. The caller owns it. */
GHashTable *word_list_read(const char *path, GError **error);
