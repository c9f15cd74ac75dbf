#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

void faults_add(GPtrArray *faults, const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(faults, g_strdup_printf("%s:%d: %s", file, line, message));
}

static GStrv split_lines(const char *text, const char *end)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (const char *stop = text; stop <= end; stop++) {
        if (stop < end && *stop != '\n' && *stop != '\r')
            continue;
        g_autofree char *line = g_strndup(text, stop - text);
        g_strv_builder_add(lines, line);
        stop += stop + 1 < end && stop[0] == '\r' && stop[1] == '\n';
        text = stop + 1;
    }
    return g_strv_builder_end(lines);
}

GStrv text_lines(const char *file, GBytes *bytes, GPtrArray *faults)
{
    static const char bom[] = "\uFEFF";
    gsize size = g_bytes_get_size(bytes);
    const char *text = size ? g_bytes_get_data(bytes, NULL) : "";
    if (size >= strlen(bom) && !strncmp(text, bom, strlen(bom))) {
        text += strlen(bom);
        size -= strlen(bom);
    }
    const char *end = NULL;
    const gboolean valid = g_utf8_validate_len(text, size, &end);
    g_auto(GStrv) lines = split_lines(text, end);
    if (valid)
        return g_steal_pointer(&lines);
    faults_add(faults, file, (int)g_strv_length(lines),
               _("the file is not UTF-8 text; save it again as UTF-8"));
    return NULL;
}

char *text_chomp(char *text)
{
    char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return text;
}

char *text_strip(char *text)
{
    const char *start = text_chomp(text);
    while (g_unichar_isspace(g_utf8_get_char(start)))
        start = g_utf8_next_char(start);
    return memmove(text, start, strlen(start) + 1);
}

const char *text_language(GStrv languages)
{
    for (const char *const *wanted = g_get_language_names(); *wanted; wanted++)
        if (g_strv_contains((const char *const *)languages, *wanted))
            return *wanted;
    return languages[0];
}

GStrv text_words(const char *text)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (const char *stop = text; *text; stop = g_utf8_next_char(stop)) {
        if (*stop && !g_unichar_isspace(g_utf8_get_char(stop)))
            continue;
        g_autofree char *word = g_strndup(text, stop - text);
        if (*word)
            g_strv_builder_add(words, word);
        text = *stop ? g_utf8_next_char(stop) : stop;
    }
    return g_strv_builder_end(words);
}
