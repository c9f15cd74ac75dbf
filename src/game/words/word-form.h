/* A word as it is being typed into a form, and what is worth saying about it before it is added. */
#pragma once

#include "dictionary.h"
#include "own-words.h"

/* As word_row_new(), but the reading may be in romaji. The caller owns the row. */
WordRow *word_form_row(const char *reading, const char *word, const char *meaning,
                       const char *themes, GError **error);

/* A translated sentence or two on what adding the row would do, or NULL if there is nothing to
 * say. `edited` is the entry that it would replace, or NULL. The caller owns it. */
char *word_form_remark(const OwnWords *words, const WordRow *row, const Entry *edited);
