#include "file-text.h"

#include "errors.h"
#include "file-signature.h"

#include <glib/gi18n.h>
#include <uchardet.h>
#include <unicode/ucnv.h>

enum {
    MAX_FILE_MIB = 64,
    MAX_MILLION_LINES = 2,
    CHUNK_BYTES = 64 * 1024,
    BYTE_ORDER_MARK = 0xFEFF,
};

static gboolean read_bytes(GInputStream *in, GString *bytes, GCancellable *cancellable,
                           GError **error)
{
    for (gsize got = CHUNK_BYTES; got == CHUNK_BYTES;) {
        const gsize start = bytes->len;
        g_string_set_size(bytes, start + CHUNK_BYTES);
        if (!g_input_stream_read_all(in, bytes->str + start, CHUNK_BYTES, &got, cancellable, error))
            return FALSE;
        g_string_truncate(bytes, start + got);

        if (start == 0 && !file_signature_check(bytes->str, bytes->len, error))
            return FALSE;
        if (bytes->len > (gsize)MAX_FILE_MIB * 1024 * 1024)
            return fail(error, _("The file is larger than %d MiB. Split it into smaller files."),
                        MAX_FILE_MIB);
    }
    return bytes->len > 0 || fail(error, _("The file is empty."));
}

/* "" if uchardet has no answer. */
static char *detect_encoding(const GString *bytes)
{
    uchardet_t detector = uchardet_new();
    /* Fed in pieces, it stops looking once it is sure. */
    for (gsize at = 0; at < bytes->len; at += CHUNK_BYTES)
        uchardet_handle_data(detector, bytes->str + at, MIN(CHUNK_BYTES, bytes->len - at));
    uchardet_data_end(detector);
    char *encoding = g_strdup(uchardet_get_charset(detector));
    uchardet_delete(detector);
    return encoding;
}

/* ICU rather than iconv, which under the name Shift_JIS rejects the 髙 and ① that Excel writes. */
static char *decode(const GString *bytes, const char *encoding, GError **error)
{
    if (!*encoding) {
        fail(error, _("The file’s encoding is unknown. If it is a word list, choose the encoding "
                      "with --encoding or in the preview."));
        return NULL;
    }

    /* No encoding spends less than one byte on a character, nor UTF-8 more than four. */
    const int32_t capacity = 4 * bytes->len + 1;
    g_autofree char *text = g_malloc(capacity);
    UErrorCode status = U_ZERO_ERROR;
    const int32_t length =
        ucnv_convert("UTF-8", encoding, text, capacity, bytes->str, bytes->len, &status);
    if (U_FAILURE(status) || length == capacity) {
        fail(error,
             _("The encoding %s is not supported. Choose another, such as UTF-8 or Shift_JIS, "
               "with --encoding or in the preview."),
             encoding);
        return NULL;
    }
    if (!g_utf8_validate_len(text, length, NULL)) {
        fail(error,
             _("The file is not text when read as %s. Save the list as CSV, or choose another "
               "encoding with --encoding or in the preview."),
             encoding);
        return NULL;
    }
    return g_realloc(g_steal_pointer(&text), length + 1);
}

static void tidy(char *text)
{
    const char *p = text;
    while (g_utf8_get_char(p) == BYTE_ORDER_MARK)
        p = g_utf8_next_char(p);
    for (; *p; p++) {
        if (*p != '\r')
            *text++ = *p;
        else if (p[1] != '\n')
            *text++ = '\n';
    }
    *text = '\0';
}

/* A row costs far more memory than its bytes, so the size of the file alone is no bound. */
static gboolean check_line_count(const char *text, GError **error)
{
    int lines = 0;
    for (const char *p = text; *p; p++)
        lines += *p != '\n' && (p[1] == '\n' || !p[1]);
    return lines <= MAX_MILLION_LINES * 1000 * 1000 ||
           fail(error, _("The file has more than %d million lines. Split it into smaller files."),
                MAX_MILLION_LINES);
}

FileText *file_text_read(GInputStream *in, const char *encoding, GCancellable *cancellable,
                         GError **error)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!read_bytes(in, bytes, cancellable, error))
        return NULL;

    g_autoptr(FileText) file = g_new0(FileText, 1);
    file->encoding = encoding ? g_utf8_make_valid(encoding, -1) : detect_encoding(bytes);
    file->text = decode(bytes, file->encoding, error);
    if (!file->text)
        return NULL;
    file->is_lossy = !g_str_equal(file->text, bytes->str);
    tidy(file->text);
    return check_line_count(file->text, error) ? g_steal_pointer(&file) : NULL;
}

gboolean file_text_is_garbled(const FileText *file, const char *part)
{
    /* ICU's two substitutes. SUB alone is the mark that DOS programs end a file with. */
    return file->is_lossy && (strstr(part, "\uFFFD") || (strchr(part, '\x1A') && part[1]));
}

void file_text_free(FileText *file)
{
    g_free(file->text);
    g_free(file->encoding);
    g_free(file);
}
