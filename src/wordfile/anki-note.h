/* A word out of an Anki note. A deck may mix note types, and their fields are seldom named in an
 * export, so each note is judged by what its fields hold. */
#pragma once

#include "preamble.h"
#include "word-row.h"

/* Whether a cell has markup that gives away an export from before Anki wrote `#` lines. */
gboolean anki_note_has_markup(const char *cell);

/* The size in bytes of the text that a cell shows. */
gsize anki_note_text_size(const char *cell, const Preamble *preamble);

/* `named` are the columns known by name, if any. Fails as word_row_new does. */
WordRow *anki_note_to_row(const Record *record, const Preamble *preamble, const Columns *named,
                          GError **error);
