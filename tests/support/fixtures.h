/* What many tests share: fixture files, the real lexicon, and small dictionaries. */
#pragma once

#include "dictionary.h"

/* The path of a file under tests/fixtures. GTest owns the string. */
const char *fixture_path(const char *name);

/* An empty folder that goes when the running test ends. G_TEST_OPTION_ISOLATE_DIRS would give the
 * same, but it leaks, which LeakSanitizer takes for a failure. */
const char *scratch_folder(void);

/* The lines of a tab-separated fixture as GStrv, less comments. The caller owns the array. */
GPtrArray *fixture_table(const char *name);

/* The folder that the build wrote the lexicon to. GTest owns the string. */
const char *real_lexicon_folder(void);

/* The real lexicon with no own words, opened once. */
Dictionary *real_dictionary(void);

/* Entries from words like "ねこ/猫:animal,food" separated by spaces, where all but the reading is
 * optional. They are everyday words, unless a mark stands in front: ^ for beginner, + for common, ?
 * for rare, ! for grim or * for adult. The caller owns the array. */
GPtrArray *entries_of(const char *words);

/* A dictionary whose lexicon holds entries_of(words). The caller owns it. */
Dictionary *dictionary_of(const char *words);

/* Folds text that must be a word. */
Letters letters_of(const char *text);
