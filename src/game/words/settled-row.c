#include "settled-row.h"

#include "word-reading.h"
#include "word-row.h"

#include <string.h>

static gboolean is_hiragana(gunichar c)
{
    return (c >= U'ぁ' && c <= U'ゖ') || c == U'ー';
}

/* These are the same in every normal form, and have no case. */
static gboolean is_japanese(gunichar c)
{
    return is_hiragana(c) || (c >= U'ァ' && c <= U'ヺ') || (c >= U'一' && c <= U'龿') || c == U'々';
}

static gboolean is_plain(gunichar c)
{
    return (c >= ' ' && c <= '~') || is_japanese(c);
}

static gboolean suits_theme(gunichar c)
{
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '-' || c == '_' || c == ';' ||
           is_japanese(c);
}

static inline gboolean is_all(const char *text, gboolean (*test)(gunichar))
{
    const char *end = NULL;
    if (!g_utf8_validate(text, -1, &end))
        return FALSE;
    for (const char *p = text; p < end; p = g_utf8_next_char(p))
        if (!test((guchar)*p < 0x80 ? (gunichar)*p : g_utf8_get_char(p)))
            return FALSE;
    return end == text ||
           (end - text <= WORD_ROW_MAX_FIELD_BYTES && *text != ' ' && end[-1] != ' ');
}

static gboolean is_reading(const char *text)
{
    return *text && !g_str_has_prefix(text, "ー") && is_all(text, is_hiragana) &&
           g_utf8_strlen(text, -1) <= WORD_READING_MAX_LETTERS;
}

static gboolean are_in_order(GStrv names)
{
    for (const char *last = ""; *names; last = *names++)
        if (strcmp(last, *names) >= 0)
            return FALSE;
    return TRUE;
}

Entry *settled_row_entry(const MyRow *row)
{
    if (!is_reading(row->reading) || !is_all(row->word, is_plain) ||
        !is_all(row->meaning, is_plain) || !is_all(row->themes, suits_theme))
        return NULL;
    g_auto(GStrv) themes = *row->themes ? g_strsplit(row->themes, ";", -1) : NULL;
    if (themes && !are_in_order(themes))
        return NULL;

    const char *word = *row->word ? row->word : row->reading;
    Entry *entry = entry_new(row->reading, word, word, row->meaning);
    if (themes)
        entry_set_themes(entry, (const char *const *)themes);
    return entry;
}
