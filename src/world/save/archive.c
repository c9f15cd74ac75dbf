#include "archive.h"

struct Archive {
    GKeyFile *keys;
    char *section;
    gboolean reading;
    gboolean spoilt;
};

Archive *archive_new_writer(void)
{
    Archive *archive = g_new0(Archive, 1);
    archive->keys = g_key_file_new();
    return archive;
}

Archive *archive_new_reader(const char *text)
{
    Archive *archive = archive_new_writer();
    archive->reading = TRUE;
    archive->spoilt = !g_key_file_load_from_data(archive->keys, text, -1, G_KEY_FILE_NONE, NULL);
    return archive;
}

void archive_free(Archive *archive)
{
    g_key_file_unref(archive->keys);
    g_free(archive->section);
    g_free(archive);
}

char *archive_to_text(const Archive *archive)
{
    return g_key_file_to_data(archive->keys, NULL, NULL);
}

gboolean archive_is_reading(const Archive *archive)
{
    return archive->reading;
}

gboolean archive_is_valid(const Archive *archive)
{
    return !archive->spoilt;
}

void archive_invalidate(Archive *archive)
{
    archive->spoilt = TRUE;
}

void archive_section(Archive *archive, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_free(archive->section);
    archive->section = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

/* Writes `text`, or reads in its place. Takes it, and the caller owns the result. */
static char *exchange(Archive *archive, const char *key, char *text)
{
    if (!archive->reading) {
        g_key_file_set_string(archive->keys, archive->section, key, text);
        return text;
    }
    g_free(text);
    char *read = g_key_file_get_string(archive->keys, archive->section, key, NULL);
    archive->spoilt |= !read;
    return read ? read : g_strdup("");
}

void archive_int64(Archive *archive, const char *key, gint64 *value, gint64 least, gint64 most)
{
    g_autofree char *text = exchange(archive, key, g_strdup_printf("%" G_GINT64_FORMAT, *value));
    if (archive->reading && !g_ascii_string_to_signed(text, 10, least, most, value, NULL)) {
        *value = least;
        archive_invalidate(archive);
    }
}

int archive_value(Archive *archive, const char *key, int value, int least, int most)
{
    gint64 wide = value;
    archive_int64(archive, key, &wide, least, most);
    return (int)wide;
}

void archive_int(Archive *archive, const char *key, int *value, int least, int most)
{
    *value = archive_value(archive, key, *value, least, most);
}

void archive_flag(Archive *archive, const char *key, gboolean *value)
{
    *value = archive_value(archive, key, *value != FALSE, FALSE, TRUE);
}

void archive_bits(Archive *archive, const char *key, guint64 *value)
{
    g_autofree char *text =
        exchange(archive, key, g_strdup_printf("%" G_GINT64_MODIFIER "x", *value));
    archive->spoilt |= !g_ascii_string_to_unsigned(text, 16, 0, G_MAXUINT64, value, NULL);
}

void archive_string(Archive *archive, const char *key, const char **value)
{
    g_autofree char *text = exchange(archive, key, g_strdup(*value ? *value : ""));
    if (archive->reading)
        *value = g_intern_string(text);
}

void archive_string_or_null(Archive *archive, const char *key, const char **value)
{
    archive_string(archive, key, value);
    if (archive->reading && !**value)
        *value = NULL;
}

void archive_letters(Archive *archive, const char *key, Letter *letters, int count)
{
    GString *written = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(written, letters[i] ? letter_text(letters[i]) : "_");
    g_autofree char *text = exchange(archive, key, g_string_free(written, FALSE));
    if (g_utf8_strlen(text, -1) != count) {
        archive_invalidate(archive);
        return;
    }
    const char *p = text;
    for (int i = 0; i < count; i++, p = g_utf8_next_char(p))
        letters[i] = letter_from_hiragana(g_utf8_get_char(p));
}
