/* What kind of word list a text is and where its parts are, worked out from its first rows. */
#pragma once

#include "preamble.h"
#include "word-row.h"

typedef enum {
    LAYOUT_SHEET,
    LAYOUT_IME,
    LAYOUT_ANKI,
} LayoutKind;

typedef struct {
    const Preamble *preamble;
    LayoutKind kind;
    RecordSyntax syntax;
    Columns columns;
    GStrv header;      /* NULL if there is none */
    guint header_line; /* 0 if there is none */
    guint width;       /* how many cells a row should have */
} FileLayout;

/* `preamble` must outlive the result, which the caller owns. Fails if the header is ambiguous. */
FileLayout *file_layout_detect(const Preamble *preamble, GError **error);

void file_layout_free(FileLayout *layout);

/* Whether a record is a comment or a header: no word, and nothing to report either. */
gboolean file_layout_ignores(const FileLayout *layout, const Record *record);

/* Whether a record is really several rows, joined by an open quote that a later one closed. */
gboolean file_layout_swallows_rows(const FileLayout *layout, const Record *record);

/* Whether any cell's text is over WORD_ROW_MAX_FIELD_BYTES. */
gboolean file_layout_has_long_field(const FileLayout *layout, const Record *record);

/* The word in a record, which the caller owns. Fails with the reason to skip the record. */
WordRow *file_layout_read_row(const FileLayout *layout, const Record *record, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileLayout, file_layout_free)
