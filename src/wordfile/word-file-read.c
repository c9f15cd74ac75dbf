#include "word-file.h"

#include "errors.h"
#include "field-text.h"
#include "file-layout.h"
#include "file-text.h"

#include <glib/gi18n.h>

enum {
    /* A file that starts with this many bad rows is some other text, and is not read to its end. */
    MAX_LEADING_SKIPS = 100000,
};

static void free_row(gpointer row)
{
    word_row_free(row);
}

static void clear_skipped(gpointer skipped)
{
    g_free(((SkippedRow *)skipped)->why);
}

static WordFile *word_file_new(const char *encoding)
{
    WordFile *file = g_new(WordFile, 1);
    file->rows = g_ptr_array_new_with_free_func(free_row);
    file->skipped = g_array_new(FALSE, FALSE, sizeof(SkippedRow));
    g_array_set_clear_func(file->skipped, clear_skipped);
    file->encoding = g_strdup(encoding);
    return file;
}

static gboolean check_text(const FileText *text, const Record *record, GError **error)
{
    for (guint i = 0; i < record->cells->len; i++) {
        if (file_text_is_garbled(text, record_cell(record, i)))
            return fail(error, _("The row has bytes that are not %s text"), text->encoding);
        if (field_text_has_pile_of_marks(record_cell(record, i)))
            return fail(error, _("The row has a letter with dozens of accents on it"));
    }
    return TRUE;
}

static void add_record(WordFile *file, const FileText *text, const FileLayout *layout,
                       const Record *record)
{
    g_autoptr(GError) why = NULL;
    WordRow *row =
        check_text(text, record, &why) ? file_layout_read_row(layout, record, &why) : NULL;
    if (row) {
        g_ptr_array_add(file->rows, row);
    } else {
        const SkippedRow skipped = {record->line, g_strdup(why->message)};
        g_array_append_val(file->skipped, skipped);
    }
}

static gboolean is_hopeless(const WordFile *file)
{
    return file->rows->len == 0 && file->skipped->len >= MAX_LEADING_SKIPS;
}

static gboolean read_records(WordFile *file, const FileText *text, const FileLayout *layout,
                             GCancellable *cancellable, GError **error)
{
    g_autoptr(RecordReader) reader =
        record_reader_new(layout->preamble->body, layout->preamble->body_line, layout->syntax);
    while (!g_cancellable_set_error_if_cancelled(cancellable, error)) {
        g_autoptr(Record) record = record_reader_next(reader);
        if (!record || is_hopeless(file))
            return TRUE;

        if (file_layout_ignores(layout, record)) {
            /* A quote in a comment means nothing. */
            if (record->line != layout->header_line)
                record_reader_back_up(reader, record);
            continue;
        }
        if (file_layout_swallows_rows(layout, record)) {
            record->is_broken = TRUE;
            record_reader_back_up(reader, record);
        }
        if (!record->is_broken && file_layout_has_long_field(layout, record))
            return fail(error,
                        _("Line %u has a field longer than %d KiB. Shorten it, or check that the "
                          "file is a word list."),
                        record->line, WORD_ROW_MAX_FIELD_BYTES / 1024);
        add_record(file, text, layout, record);
    }
    return FALSE;
}

static gboolean check_has_rows(const WordFile *file, GError **error)
{
    if (file->rows->len > 0)
        return TRUE;
    if (file->skipped->len == 0)
        return fail(error,
                    _("The file has no words when read as %s. Another encoding can be chosen with "
                      "--encoding or in the preview."),
                    file->encoding);

    /* The first row may be a title, which says nothing about the others. */
    const SkippedRow *typical = &g_array_index(file->skipped, SkippedRow, file->skipped->len / 2);
    return fail(error,
                _("No row is usable when the file is read as %s (line %u: %s). Another encoding "
                  "can be chosen with --encoding or in the preview."),
                file->encoding, typical->line, typical->why);
}

WordFile *word_file_read(GInputStream *in, const char *encoding, GCancellable *cancellable,
                         GError **error)
{
    g_autoptr(FileText) text = file_text_read(in, encoding, cancellable, error);
    g_autoptr(Preamble) preamble = text ? preamble_read(text->text, error) : NULL;
    g_autoptr(FileLayout) layout = preamble ? file_layout_detect(preamble, error) : NULL;
    if (!layout)
        return NULL;

    g_autoptr(WordFile) file = word_file_new(text->encoding);
    if (!read_records(file, text, layout, cancellable, error) || !check_has_rows(file, error))
        return NULL;
    return g_steal_pointer(&file);
}

void word_file_free(WordFile *file)
{
    if (!file)
        return;
    g_ptr_array_unref(file->rows);
    g_array_unref(file->skipped);
    g_free(file->encoding);
    g_free(file);
}
