#include "file-layout.h"

#include "anki-note.h"
#include "errors.h"
#include "formula-guard.h"
#include "furigana.h"
#include "word-reading.h"

#include <glib/gi18n.h>

static const char *const FORMULA_ERRORS[] = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#ERROR!", NULL};

static gboolean is_comment(const FileLayout *layout, const Record *record)
{
    const char *start = record->source;
    if (*start != '#' && (*start != '!' || layout->kind == LAYOUT_ANKI))
        return FALSE;
    if (layout->kind != LAYOUT_SHEET)
        return TRUE;

    /* In a sheet, #1 may be a row number and #N/A a failed formula, which is worth a report. */
    if (g_strv_contains(FORMULA_ERRORS, record_cell(record, 0)))
        return FALSE;
    return layout->columns.at[ROLE_READING] == 0 || record_filled_width(record) == 1;
}

/* Lists that were joined end to end have their header more than once. */
static gboolean is_header(const FileLayout *layout, const Record *record)
{
    if (!layout->header)
        return FALSE;
    for (int i = 0; layout->header[i]; i++)
        if (!g_str_equal(layout->header[i], record_cell(record, i)))
            return FALSE;
    return TRUE;
}

gboolean file_layout_ignores(const FileLayout *layout, const Record *record)
{
    const gboolean is_dos_end_mark = record->length == 1 && *record->source == '\x1A';
    return is_dos_end_mark || is_comment(layout, record) || is_header(layout, record);
}

static gboolean line_is_row(const FileLayout *layout, const char *line, guint width)
{
    g_autoptr(Record) record = record_from_line(line, layout->syntax.delimiter);
    record->line = layout->header_line + 1;
    g_autoptr(WordRow) row =
        record->cells->len >= width ? file_layout_read_row(layout, record, NULL) : NULL;
    return row != NULL;
}

/* Then the last line looks like a row because it is the end of this one. */
static gboolean reading_follows_line_break(const FileLayout *layout, const Record *record)
{
    const int reading = layout->columns.at[ROLE_READING];
    gboolean has_break = FALSE;
    for (int column = 0; column < reading; column++)
        has_break |= strchr(record_cell(record, column), '\n') != NULL;

    g_autoptr(Record) first = record_from_line(record->source, layout->syntax.delimiter);
    return has_break && !word_reading_is_usable(record_cell(first, reading));
}

gboolean file_layout_swallows_rows(const FileLayout *layout, const Record *record)
{
    const char *end = record->source + record->length;
    const char *line = memchr(record->source, '\n', record->length);
    /* Where every cell is quoted, as in an export, a program did it and can be trusted. */
    const gboolean is_trusted = !record->has_unquoted_text && record->cells->len > 1;
    if (!line || is_trusted || reading_follows_line_break(layout, record))
        return FALSE;

    const guint width = MIN(layout->width, record->cells->len);
    for (; line; line = memchr(line + 1, '\n', end - line - 1))
        if (line_is_row(layout, line + 1, width))
            return TRUE;
    return FALSE;
}

gboolean file_layout_has_long_field(const FileLayout *layout, const Record *record)
{
    for (guint i = 0; i < record->cells->len; i++) {
        const char *cell = record_cell(record, i);
        gsize size = strlen(formula_guard_skip(cell));
        if (size > WORD_ROW_MAX_FIELD_BYTES && layout->kind == LAYOUT_ANKI)
            size = anki_note_text_size(cell, layout->preamble);
        if (size > WORD_ROW_MAX_FIELD_BYTES)
            return TRUE;
    }
    return FALSE;
}

static const char *cell_for(const FileLayout *layout, const Record *record, ColumnRole role)
{
    const char *cell = record_cell(record, layout->columns.at[role]);
    return layout->kind == LAYOUT_SHEET ? formula_guard_skip(cell) : cell;
}

/* A comma typed into a meaning shifts the cells after it. Nobody types a tab there. */
static gboolean has_extra_cells(const FileLayout *layout, const Record *record)
{
    guint width = layout->width;
    for (int role = 0; role < N_ROLES; role++)
        width = MAX(width, (guint)(layout->columns.at[role] + 1));
    return layout->kind == LAYOUT_SHEET && layout->syntax.delimiter != '\t' &&
           record_filled_width(record) > width;
}

static gboolean check_shape(const FileLayout *layout, const Record *record, GError **error)
{
    if (record->line < layout->header_line)
        return fail(error, _("The row is above the header"));
    if (record->is_broken)
        return fail(error, _("A quote is not closed at the end of its cell"));
    if (has_extra_cells(layout, record))
        return fail(error,
                    _("The row has more cells than the table; put quotes around text with “%c”"),
                    layout->syntax.delimiter);
    return TRUE;
}

static WordRow *table_row(const FileLayout *layout, const Record *record, GError **error)
{
    /* A sheet made from an Anki deck keeps its furigana. */
    g_auto(Furigana) reading = furigana_split(cell_for(layout, record, ROLE_READING));
    const char *word = cell_for(layout, record, ROLE_WORD);
    if (!*word || layout->columns.at[ROLE_WORD] == layout->columns.at[ROLE_READING])
        word = reading.written;
    return word_row_new(reading.spoken, word, cell_for(layout, record, ROLE_MEANING),
                        cell_for(layout, record, ROLE_THEMES), error);
}

WordRow *file_layout_read_row(const FileLayout *layout, const Record *record, GError **error)
{
    if (!check_shape(layout, record, error))
        return NULL;
    WordRow *row = layout->kind == LAYOUT_ANKI
                       ? anki_note_to_row(record, layout->preamble, &layout->columns, error)
                       : table_row(layout, record, error);
    if (row)
        row->line = record->line;
    return row;
}
