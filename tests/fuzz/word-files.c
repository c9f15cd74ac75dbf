/* Word files. The rows of one that reads must come back the same from either kind of export. */
#include "target.h"

#include "word-file.h"

static void set_up(GPtrArray *seeds)
{
    seeds_add_folder(seeds, "word-files");
}

static WordFile *read_bytes(gconstpointer data, gsize size, GError **error)
{
    g_autoptr(GInputStream) in = g_memory_input_stream_new_from_data(data, (gssize)size, NULL);
    return word_file_read(in, NULL, NULL, error);
}

static void assert_survives_export(const GPtrArray *rows, WordFormat format)
{
    g_autoptr(GOutputStream) out = g_memory_output_stream_new_resizable();
    GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(out);
    g_assert_true(word_file_write(out, rows, format, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(WordFile) file = read_bytes(g_memory_output_stream_get_data(memory),
                                          g_memory_output_stream_get_data_size(memory), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(file->rows->len, ==, rows->len);
    for (guint i = 0; i < rows->len; i++) {
        const WordRow *row = rows->pdata[i];
        const WordRow *again = file->rows->pdata[i];
        g_assert_cmpstr(again->reading, ==, row->reading);
        g_assert_cmpstr(again->word, ==, row->word);
        g_assert_cmpstr(again->meaning, ==, row->meaning);
        g_assert_cmpstrv(again->themes, row->themes);
    }
}

static gboolean feed(const GString *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(WordFile) file = read_bytes(input->str, input->len, &error);
    if (!file) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return FALSE;
    }
    for (guint i = 0; i < file->skipped->len; i++)
        g_assert_true(g_utf8_validate(g_array_index(file->skipped, SkippedRow, i).why, -1, NULL));
    assert_survives_export(file->rows, WORD_FORMAT_CSV);
    assert_survives_export(file->rows, WORD_FORMAT_ANKI);
    return TRUE;
}

const Target word_file_target = {"word-file", set_up, feed};
