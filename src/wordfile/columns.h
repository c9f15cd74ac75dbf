/* Which column of a table holds which part of a word: by the header, or else by the contents. */
#pragma once

#include "record-reader.h"

enum {
    NO_COLUMN = -1,
};

typedef enum {
    ROLE_READING,
    ROLE_WORD,
    ROLE_MEANING,
    ROLE_THEMES,
    N_ROLES,
} ColumnRole;

/* The columns of an input method's dictionary. */
enum {
    IME_READING,
    IME_WORD,
    IME_PART_OF_SPEECH,
    IME_COMMENT,
};

typedef struct {
    int at[N_ROLES]; /* from 0, or NO_COLUMN */
    int repeated;    /* a column with the same name as one in `at`, or NO_COLUMN */
} Columns;

#define NO_COLUMNS ((Columns){{NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN}, NO_COLUMN})

/* A `sample` is an array of Record from the top of the file. */

/* The columns that a record names, if taken for a header. */
Columns columns_from_names(const Record *header);

/* The record of the sample that is the header, or NULL. */
const Record *columns_find_header(const GPtrArray *sample);

/* The column with the most readings, meanings and themes aside. */
int columns_guess_reading(const GPtrArray *sample, const Columns *named);

/* The columns of a table with no header, most of whose rows have `width` cells. */
Columns columns_guess(const GPtrArray *sample, guint width);

/* Whether rows go reading, word, part of speech, as an input method's do. */
gboolean columns_are_ime(const GPtrArray *sample);
