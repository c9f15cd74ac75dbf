/* Word lists as files: spreadsheets' CSV and TSV, bare lists, IME dictionaries and Anki text
 * exports. docs/word-files.md has the rules. Safe from any thread. */
#pragma once

#include "word-row.h"

#include <gio/gio.h>

typedef struct {
    guint line; /* where the row starts, from 1 */
    char *why;  /* translated */
} SkippedRow;

typedef struct {
    GPtrArray *rows; /* of WordRow, in file order, duplicates included; never empty */
    GArray *skipped; /* of SkippedRow, in file order */
    char *encoding;  /* the one that the bytes were read in */
} WordFile;

typedef enum {
    WORD_FORMAT_CSV,
    WORD_FORMAT_ANKI,
} WordFormat;

/* Reads the stream to its end, in `encoding`, or in the one detected if that is NULL. Fails when
 * the file is too large, is not a word list or has no usable row. The caller owns the result. */
WordFile *word_file_read(GInputStream *in, const char *encoding, GCancellable *cancellable,
                         GError **error);

void word_file_free(WordFile *file);

/* Writes an array of WordRow so that word_file_read gives it back. Leaves the stream open. */
gboolean word_file_write(GOutputStream *out, const GPtrArray *rows, WordFormat format,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WordFile, word_file_free)
