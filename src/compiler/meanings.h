/* The project's own tables of words, in data/meanings: the Japanese meaning, the grade and the
 * themes of EDICT's better-known words, and the words that EDICT lacks. docs/lexicon.md has their
 * format. */
#pragma once

#include "draft.h"

typedef struct Meanings Meanings;

/* The caller owns the tables. */
Meanings *meanings_read(const char *data_folder, GError **error);
void meanings_free(Meanings *meanings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Meanings, meanings_free)

/* Adds an EdictLine for each word of our own that this edition lacks. */
void meanings_add_words(const Meanings *meanings, GPtrArray *lines);

/* Gives each family of drafts what the tables say of one of its spellings, and removes the families
 * that they call junk. */
void meanings_apply(Meanings *meanings, GPtrArray *drafts);

/* After that, the word_name() of each row that found no draft. The caller owns the list, which
 * borrows the names. */
GList *meanings_unused(const Meanings *meanings);
