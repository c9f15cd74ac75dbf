#include "formula-guard.h"

static gboolean needs_guard(const char *text)
{
    const gunichar first = g_utf8_get_char(text + strspn(text, "'"));
    /* Japanese Excel takes the full-width signs for formulas too. */
    return first && g_utf8_strchr("=+-@\t\r＝＋－＠", -1, first);
}

char *formula_guard_add(const char *text)
{
    return g_strconcat(needs_guard(text) ? "'" : "", text, NULL);
}

const char *formula_guard_skip(const char *cell)
{
    return *cell == '\'' && needs_guard(cell) ? cell + 1 : cell;
}
