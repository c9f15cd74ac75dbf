#include "table.h"

#include <string.h>

struct TextTable {
    const char *alignments;
    GPtrArray *cells;
};

TextTable *table_new(const char *alignments, ...)
{
    TextTable *table = g_new(TextTable, 1);
    *table = (TextTable){alignments, g_ptr_array_new_with_free_func(g_free)};

    va_list headings;
    va_start(headings, alignments);
    for (const char *heading = NULL; (heading = va_arg(headings, const char *));)
        table_add(table, "%s", heading);
    va_end(headings);
    return table;
}

void table_free(TextTable *table)
{
    g_ptr_array_unref(table->cells);
    g_free(table);
}

void table_add(TextTable *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cell = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *p = cell; *p; p++)
        if (g_ascii_iscntrl(*p))
            *p = ' ';
    g_ptr_array_add(table->cells, cell);
}

static int width_of(const char *text)
{
    int width = 0;
    for (const char *p = text; *p; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);
        width += g_unichar_iszerowidth(c) ? 0 : 1 + g_unichar_iswide(c);
    }
    return width;
}

void table_print(const TextTable *table, FILE *stream)
{
    const gsize n_columns = strlen(table->alignments);
    g_autofree int *widths = g_new0(int, n_columns);
    for (guint i = 0; i < table->cells->len; i++)
        widths[i % n_columns] = MAX(widths[i % n_columns], width_of(table->cells->pdata[i]));

    g_autoptr(GString) line = g_string_new(NULL);
    for (guint i = 0; i < table->cells->len; i++) {
        const gsize column = i % n_columns;
        const char *cell = table->cells->pdata[i];
        const int padding = widths[column] - width_of(cell);
        const int before = table->alignments[column] == 'r' ? padding : 0;
        g_string_append_printf(line, "%*s%s%*s  ", before, "", cell, padding - before, "");
        if (column == n_columns - 1) {
            fprintf(stream, "%s\n", g_strchomp(line->str));
            g_string_truncate(line, 0);
        }
    }
}
