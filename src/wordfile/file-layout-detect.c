#include "file-layout.h"

#include "anki-note.h"
#include "errors.h"

#include <glib/gi18n.h>

enum {
    SAMPLE_RECORDS = 200,
    SAMPLE_BYTES = 256 * 1024,
};

static void free_record(gpointer record)
{
    record_free(record);
}

static GPtrArray *read_sample(const char *text, const FileLayout *layout)
{
    g_autoptr(RecordReader) reader =
        record_reader_new(text, layout->preamble->body_line, layout->syntax);
    GPtrArray *sample = g_ptr_array_new_with_free_func(free_record);
    for (Record *record; sample->len < SAMPLE_RECORDS && (record = record_reader_next(reader));)
        g_ptr_array_add(sample, record);
    return sample;
}

/* The greatest number of cells that most records have. */
static guint usual_width(const GPtrArray *sample)
{
    for (guint width = 0;; width++) {
        guint wider = 0;
        for (guint i = 0; i < sample->len; i++)
            wider += ((const Record *)sample->pdata[i])->cells->len > width;
        if (2 * wider <= sample->len)
            return width;
    }
}

static gboolean has_anki_markup(const GPtrArray *sample)
{
    for (guint i = 0; i < sample->len; i++) {
        const Record *record = sample->pdata[i];
        for (guint column = 0; column < record->cells->len; column++)
            if (anki_note_has_markup(record_cell(record, column)))
                return TRUE;
    }
    return FALSE;
}

static void use_header(FileLayout *layout, const Record *header)
{
    layout->columns = columns_from_names(header);
    layout->header_line = header->line;
    layout->width = header->cells->len;
    layout->header = g_new0(char *, layout->width + 1);
    for (guint i = 0; i < layout->width; i++)
        layout->header[i] = g_strdup(record_cell(header, i));
}

static void lay_out_anki(FileLayout *layout, const Record *header)
{
    layout->kind = LAYOUT_ANKI;
    if (layout->preamble->column_names) {
        g_autoptr(Record) names =
            record_from_line(layout->preamble->column_names, layout->syntax.delimiter);
        use_header(layout, names);
    } else if (header && header->line == layout->preamble->body_line) {
        use_header(layout, header);
    }
}

/* Whether a row has the quotes that a spreadsheet adds: around its reading, or around a comment
 * that needs them. */
static gboolean shows_quoting(const Record *record)
{
    g_autoptr(Record) plain = record_from_line(record->source, '\t');
    const char *comment = record_cell(record, IME_COMMENT);
    const gboolean is_comment_quoted = *record_cell(plain, IME_COMMENT) == '"' &&
                                       !g_str_equal(record_cell(plain, IME_COMMENT), comment);
    return !record->is_broken &&
           (*record->source == '"' || (is_comment_quoted && strpbrk(comment, ",\t\n\"")));
}

static void lay_out_ime(FileLayout *layout, const GPtrArray *sample)
{
    layout->kind = LAYOUT_IME;
    layout->columns = (Columns){{IME_READING, IME_WORD, IME_COMMENT, NO_COLUMN}, NO_COLUMN};

    /* Input methods quote nothing, and an emoticon may well start with a quote. */
    layout->syntax.has_quoting = layout->syntax.delimiter != '\t';
    for (guint i = 0; i < sample->len; i++)
        layout->syntax.has_quoting |= shows_quoting(sample->pdata[i]);
}

static void lay_out_sheet(FileLayout *layout, const GPtrArray *sample, const Record *header)
{
    layout->kind = LAYOUT_SHEET;
    if (!header) {
        layout->columns = columns_guess(sample, layout->width);
        return;
    }
    use_header(layout, header);
    if (layout->columns.at[ROLE_READING] == NO_COLUMN)
        layout->columns.at[ROLE_READING] = columns_guess_reading(sample, &layout->columns);
}

static gboolean is_ime(const char *text, const GPtrArray *sample, const Record *header)
{
    if (g_str_has_prefix(text, "!Microsoft IME") || g_str_has_prefix(text, "!!ATOK") ||
        g_str_has_prefix(text, "!!DICUT"))
        return TRUE;
    return (!header || strchr("#!", *header->source)) && columns_are_ime(sample);
}

static FileLayout *lay_out(const Preamble *preamble, const char *text, char delimiter)
{
    FileLayout *layout = g_new(FileLayout, 1);
    *layout = (FileLayout){preamble, .syntax = {delimiter, TRUE}, .columns = NO_COLUMNS};
    g_autoptr(GPtrArray) sample = read_sample(text, layout);
    const Record *header = columns_find_header(sample);
    layout->width = usual_width(sample);

    if (!preamble->is_anki && is_ime(text, sample, header))
        lay_out_ime(layout, sample);
    else if (preamble->is_anki || (!header && has_anki_markup(sample)))
        lay_out_anki(layout, header);
    else
        lay_out_sheet(layout, sample, header);
    return layout;
}

/* A header that splits into names settles the delimiter. Otherwise the words it yields decide. */
static guint score(const FileLayout *layout, const char *text)
{
    guint points = 0;
    for (int role = 0; layout->header && role < N_ROLES; role++)
        points += layout->width > 1 && layout->columns.at[role] != NO_COLUMN ? SAMPLE_RECORDS : 0;

    g_autoptr(GPtrArray) sample = read_sample(text, layout);
    for (guint i = 0; i < sample->len; i++) {
        g_autoptr(WordRow) row = file_layout_read_row(layout, sample->pdata[i], NULL);
        points += row != NULL;
    }
    return points;
}

static FileLayout *best_layout(const Preamble *preamble, const char *text)
{
    FileLayout *best = NULL;
    guint best_score = 0;
    for (const char *delimiter = "\t,;|"; *delimiter; delimiter++) {
        g_autoptr(FileLayout) layout = lay_out(preamble, text, *delimiter);
        const guint points = score(layout, text);
        if (!best || points > best_score) {
            g_clear_pointer(&best, file_layout_free);
            best = g_steal_pointer(&layout);
            best_score = points;
        }
    }
    return best;
}

FileLayout *file_layout_detect(const Preamble *preamble, GError **error)
{
    g_autofree char *top = g_utf8_make_valid(preamble->body, strnlen(preamble->body, SAMPLE_BYTES));
    g_autoptr(FileLayout) layout = preamble->delimiter ? lay_out(preamble, top, preamble->delimiter)
                                                       : best_layout(preamble, top);
    if (layout->columns.repeated != NO_COLUMN) {
        fail(error, _("Two columns are named “%s”. Rename or remove one."),
             layout->header[layout->columns.repeated]);
        return NULL;
    }
    return g_steal_pointer(&layout);
}

void file_layout_free(FileLayout *layout)
{
    g_strfreev(layout->header);
    g_free(layout);
}
