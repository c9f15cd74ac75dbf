#include "word-file.h"

#include "formula-guard.h"

#include <csv.h>

enum {
    FLUSH_BYTES = 64 * 1024,
};

/* Without the byte-order mark, Excel reads the file in the system's legacy encoding. */
static const char CSV_HEADER[] = "\uFEFFreading,word,meaning,themes\r\n";

/* Word and meaning come first to fill Anki's Basic note, which has two fields. The comment holds
 * enough Japanese for the encoding of even a one-word file to be detected. */
static const char ANKI_HEADER[] = "#separator:tab\n"
                                  "#html:true\n"
                                  "#columns:Word\tMeaning\tReading\tTags\n"
                                  "#tags column:4\n"
                                  "# ななもじの単語帳\n";

static void append_csv_cell(GString *out, const char *text, const char *ending)
{
    g_autofree char *guarded = formula_guard_add(text);
    const gsize length = strlen(guarded);
    const gsize start = out->len;
    g_string_set_size(out, start + csv_write(NULL, 0, guarded, length));
    csv_write(out->str + start, out->len - start, guarded, length);
    g_string_append(out, ending);
}

static void append_csv_row(GString *out, const WordRow *row)
{
    g_autofree char *themes = g_strjoinv(";", row->themes);
    append_csv_cell(out, row->reading, ",");
    append_csv_cell(out, row->word, ",");
    append_csv_cell(out, row->meaning, ",");
    append_csv_cell(out, themes, "\r\n");
}

/* What stands for a character that means something to HTML or to Anki, or NULL. */
static const char *anki_escape(char c, gboolean is_first)
{
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\n':
        return "<br>";
    case '\t':
        return "&#9;";
    case '[': /* would open furigana or a sound */
        return "&#91;";
    case '#': /* would make the line a comment */
        return is_first ? "&#35;" : NULL;
    default:
        return NULL;
    }
}

static void append_anki_field(GString *out, const char *text, const char *ending)
{
    for (const char *p = text; *p; p++) {
        const char *escape = anki_escape(*p, p == text);
        if (escape)
            g_string_append(out, escape);
        else
            g_string_append_c(out, *p);
    }
    g_string_append(out, ending);
}

static void append_anki_row(GString *out, const WordRow *row)
{
    g_autofree char *tags = g_strjoinv(" ", row->themes);
    append_anki_field(out, row->word, "\t");
    append_anki_field(out, row->meaning, "\t");
    append_anki_field(out, row->reading, "\t");
    append_anki_field(out, tags, "\n");
}

static gboolean flush(GOutputStream *out, GString *pending, GError **error)
{
    if (!g_output_stream_write_all(out, pending->str, pending->len, NULL, NULL, error))
        return FALSE;
    g_string_truncate(pending, 0);
    return TRUE;
}

gboolean word_file_write(GOutputStream *out, const GPtrArray *rows, WordFormat format,
                         GError **error)
{
    g_autoptr(GString) pending = g_string_new(format == WORD_FORMAT_CSV ? CSV_HEADER : ANKI_HEADER);
    for (guint i = 0; i < rows->len; i++) {
        if (pending->len >= FLUSH_BYTES && !flush(out, pending, error))
            return FALSE;
        if (format == WORD_FORMAT_CSV)
            append_csv_row(pending, rows->pdata[i]);
        else
            append_anki_row(pending, rows->pdata[i]);
    }
    return flush(out, pending, error);
}
