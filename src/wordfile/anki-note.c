#include "anki-note.h"

#include "anki-html.h"
#include "field-text.h"
#include "furigana.h"
#include "kana.h"
#include "word-reading.h"

enum {
    MAX_GUESSED_FIELDS = 48 /* those further right count only if they are named */
};

typedef struct {
    GArray *fields; /* of Furigana, one for each cell */
    const Preamble *preamble;
    const Columns *named;
} Note;

static const Furigana NO_FIELD = {(char[]){""}, (char[]){""}};

static void drop_sounds(char *text)
{
    const char *p = text;
    while (*p) {
        const gboolean is_sound = *p == '[' && strncmp(p, "[sound:", strlen("[sound:")) == 0;
        const char *close = is_sound ? p + 1 + strcspn(p + 1, "[]") : p;
        if (is_sound && *close == ']')
            p = close + 1;
        else
            *text++ = *p++;
    }
    *text = '\0';
}

static char *finish_text(const char *text, gboolean is_html)
{
    return field_text_trim(is_html ? anki_html_decode_entities(text) : g_strdup(text));
}

static Furigana read_field(const char *cell, gboolean is_html)
{
    g_autofree char *bare = is_html ? anki_html_strip_tags(cell) : g_strdup(cell);
    drop_sounds(bare);
    g_auto(Furigana) escaped = furigana_split(bare);
    return (Furigana){finish_text(escaped.written, is_html), finish_text(escaped.spoken, is_html)};
}

static void clear_field(gpointer field)
{
    furigana_clear(field);
}

static GArray *read_fields(const Record *record, gboolean is_html)
{
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(Furigana));
    g_array_set_clear_func(fields, clear_field);
    for (guint i = 0; i < record->cells->len; i++) {
        const Furigana field = read_field(record_cell(record, i), is_html);
        g_array_append_val(fields, field);
    }
    return fields;
}

static const Furigana *field_at(const Note *note, int column)
{
    return column >= 0 && (guint)column < note->fields->len
               ? &g_array_index(note->fields, Furigana, column)
               : &NO_FIELD;
}

/* Whether a column has text and no known purpose. Sort numbers are no text. */
static gboolean is_spare(const Note *note, int column)
{
    if (column >= MAX_GUESSED_FIELDS)
        return FALSE;
    for (int i = 0; i < N_ANKI_COLUMNS; i++)
        if (note->preamble->anki_columns[i] == column)
            return FALSE;
    for (int role = 0; role < N_ROLES; role++)
        if (note->named->at[role] == column)
            return FALSE;
    const char *text = field_at(note, column)->written;
    return text[strspn(text, "0123456789")] != '\0';
}

static char *first_line(const char *text)
{
    return g_strndup(text, strcspn(text, "\n"));
}

/* Capitals belong to words like Tシャツ; small letters make it English with a kanji in it. */
static gboolean is_japanese(const Furigana *field)
{
    g_autofree char *line = first_line(field->spoken);
    return word_reading_is_usable(line) ||
           (kana_has_kanji(line) && !strpbrk(line, "abcdefghijklmnopqrstuvwxyz"));
}

/* The field that the note is about: the first in Japanese, or else the first. */
static const Furigana *find_front(const Note *note)
{
    if (note->named->at[ROLE_WORD] != NO_COLUMN)
        return field_at(note, note->named->at[ROLE_WORD]);

    const Furigana *first = &NO_FIELD;
    for (guint i = 0; i < note->fields->len; i++) {
        const Furigana *field = field_at(note, i);
        if (!is_spare(note, i))
            continue;
        if (is_japanese(field))
            return field;
        first = first == &NO_FIELD ? field : first;
    }
    return first;
}

/* The reading of `word` that a field starts with, or NULL. Furigana counts only over the word
 * itself, which tells a reading field from an example sentence. */
static char *reading_in(const Furigana *field, const char *word)
{
    g_autofree char *written = first_line(field->written);
    g_autofree char *spoken = first_line(field->spoken);
    const gboolean is_reading = g_str_equal(written, spoken)
                                    ? word_reading_fits(spoken, word)
                                    : g_str_equal(written, word) && word_reading_is_usable(spoken);
    return is_reading ? g_steal_pointer(&spoken) : NULL;
}

/* With no reading to be found, the front stands in, so that the error describes it. */
static char *find_reading(const Note *note, const Furigana *front)
{
    const Furigana *named = field_at(note, note->named->at[ROLE_READING]);
    if (*named->spoken)
        return g_strdup(named->spoken);

    g_autofree char *word = first_line(front->written);
    for (guint i = 0; i < note->fields->len && !word_reading_is_usable(front->spoken); i++) {
        char *reading = is_spare(note, i) ? reading_in(field_at(note, i), word) : NULL;
        if (reading)
            return reading;
    }
    return first_line(front->spoken);
}

/* The front, unless that is the reading alone and another field spells it in kanji. */
static char *find_word(const Note *note, const Furigana *front, const char *reading)
{
    if (note->named->at[ROLE_WORD] != NO_COLUMN)
        return g_strdup(front->written);

    const Furigana *named = field_at(note, note->named->at[ROLE_READING]);
    if (kana_has_kanji(named->written))
        return g_strdup(named->written);
    if (*named->written && !word_reading_fits(reading, front->written))
        return g_strdup("");

    for (guint i = 0; i < note->fields->len && !kana_has_kanji(front->written); i++) {
        g_autofree char *line = first_line(field_at(note, i)->written);
        if (is_spare(note, i) && kana_has_kanji(line) && word_reading_fits(reading, line))
            return g_steal_pointer(&line);
    }
    return first_line(front->written);
}

/* The text after any first lines that only repeat the word or its reading. */
static const char *skip_echoes(const char *text, const char *word, const char *reading)
{
    while (*text) {
        g_autofree char *line = field_text_trim(first_line(text));
        if (*line && !g_str_equal(line, word) &&
            (kana_has_kanji(line) || !word_reading_fits(reading, line)))
            break;
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return text;
}

static const char *find_meaning(const Note *note, const Furigana *front, const char *word,
                                const char *reading)
{
    if (note->named->at[ROLE_MEANING] != NO_COLUMN)
        return field_at(note, note->named->at[ROLE_MEANING])->written;

    for (guint i = 0; i < note->fields->len; i++) {
        const char *text = skip_echoes(field_at(note, i)->written, word, reading);
        if (is_spare(note, i) && field_at(note, i) != front && *text)
            return text;
    }
    return skip_echoes(front->written, word, reading);
}

static char *join_tags(const Note *note)
{
    const int column = note->preamble->anki_columns[ANKI_COLUMN_TAGS];
    const Furigana *own =
        field_at(note, column != NO_COLUMN ? column : note->named->at[ROLE_THEMES]);
    return g_strjoin(" ", own->written, note->preamble->tags, NULL);
}

gboolean anki_note_has_markup(const char *cell)
{
    static const char *const marks[] = {"[sound:", "<br",   "<div",  "<img",
                                        "<ruby",   "<span", "&nbsp;"};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++)
        if (strstr(cell, marks[i]))
            return TRUE;

    g_auto(Furigana) field = read_field(cell, TRUE);
    return word_reading_is_usable(field.spoken) && !word_reading_is_usable(cell);
}

gsize anki_note_text_size(const char *cell, const Preamble *preamble)
{
    g_auto(Furigana) field = read_field(cell, preamble->is_html);
    return strlen(field.written);
}

WordRow *anki_note_to_row(const Record *record, const Preamble *preamble, const Columns *named,
                          GError **error)
{
    g_autoptr(GArray) fields = read_fields(record, preamble->is_html);
    const Note note = {fields, preamble, named};
    const Furigana *front = find_front(&note);
    g_autofree char *reading = find_reading(&note, front);
    g_autofree char *word = find_word(&note, front, reading);
    g_autofree char *tags = join_tags(&note);
    return word_row_new(reading, word, find_meaning(&note, front, word, reading), tags, error);
}
