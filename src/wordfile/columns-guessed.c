#include "columns.h"

#include "word-reading.h"

enum {
    /* Columns further right are not considered. */
    MAX_GUESSED_COLUMNS = 32,
    MAX_THEME_WORDS = 4,
};

typedef gboolean (*CellTest)(const char *cell);

static gboolean is_filled(const char *cell)
{
    return *cell != '\0';
}

/* English, or another language with small letters. Capitals alone may be a word, like NHK. */
static gboolean is_foreign(const char *cell)
{
    gboolean has_small_letter = FALSE;
    for (const char *p = cell; *p; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);
        if (g_unichar_iswide(c) && g_unichar_isalpha(c))
            return FALSE;
        has_small_letter |= g_unichar_islower(c);
    }
    return has_small_letter;
}

/* Row numbers, dates and the like. */
static gboolean is_number(const char *cell)
{
    return cell[strspn(cell, "0123456789.-/:# ")] == '\0' && strpbrk(cell, "0123456789");
}

/* As MS-IME, Mozc, ATOK and macOS name them. ATOK adds a mark for how the word was learnt. */
static gboolean is_part_of_speech(const char *cell)
{
    static GRegex *regex;
    if (g_once_init_enter(&regex))
        g_once_init_leave(
            &regex,
            g_regex_new("^(.{0,4}(名詞|動詞|形容詞|副詞|形動|[サザさざ]変|[一五四二]段).{0,5}"
                        "|(固有|接頭|接尾|人名|地名).{0,4}|連体詞|接続詞|.?助詞|助数詞|数詞?"
                        "|姓|名|姓のみ|名のみ|組織|顔文字|短縮(よみ|読み)|記号|句読点|独立語|単漢字"
                        "|慣用句|アルファベット|抑制単語|サジェストのみ|品詞なし|無品詞)[*$]?$",
                        0, 0, NULL));
    return g_regex_match(regex, cell, 0, NULL);
}

/* A few names, rather than an example sentence or a note. */
static gboolean could_be_themes(const char *cell)
{
    guint words = 1;
    for (const char *p = cell; *p; p = g_utf8_next_char(p)) {
        if (g_utf8_strchr(".!?。！？", -1, g_utf8_get_char(p)))
            return FALSE;
        words += *p == ' ';
    }
    return words <= MAX_THEME_WORDS;
}

static guint count_cells(const GPtrArray *sample, int column, CellTest test)
{
    guint count = 0;
    for (guint i = 0; i < sample->len; i++) {
        const char *cell = record_cell(sample->pdata[i], column);
        count += is_filled(cell) && test(cell);
    }
    return count;
}

static gboolean is_blank(const GPtrArray *sample, int column)
{
    return count_cells(sample, column, is_filled) == 0;
}

static gboolean is_mostly(const GPtrArray *sample, int column, CellTest test)
{
    return 2 * count_cells(sample, column, test) > count_cells(sample, column, is_filled);
}

/* In `ネコ,ねこ` both cells are kana, but the second is the reading of the first. */
static guint reading_score(const Record *record, int column)
{
    const char *cell = record_cell(record, column);
    if (!word_reading_is_usable(cell))
        return 0;
    const char *left = record_cell(record, column - 1);
    g_autofree char *left_reading = word_reading_new(left, NULL);
    return g_strcmp0(left_reading, cell) == 0 && !g_str_equal(left, cell) ? 3 : 2;
}

int columns_guess_reading(const GPtrArray *sample, const Columns *named)
{
    int best = MAX(named->at[ROLE_WORD], 0);
    guint best_score = 0;
    for (int column = 0; column < MAX_GUESSED_COLUMNS; column++) {
        if (column == named->at[ROLE_MEANING] || column == named->at[ROLE_THEMES])
            continue;
        guint score = 0;
        for (guint i = 0; i < sample->len; i++)
            score += reading_score(sample->pdata[i], column);
        if (score > best_score) {
            best = column;
            best_score = score;
        }
    }
    return best;
}

/* The rows that have a reading, which leaves out titles and comments. The sample owns them. */
static GPtrArray *rows_with_reading(const GPtrArray *sample, int reading)
{
    GPtrArray *rows = g_ptr_array_new();
    for (guint i = 0; i < sample->len; i++)
        if (word_reading_is_usable(record_cell(sample->pdata[i], reading)))
            g_ptr_array_add(rows, sample->pdata[i]);
    return rows;
}

/* The first column from `column` on that may hold text of the word's. A blank one keeps its place,
 * as in `ぽよりん,,a soft bounce`, unless it is a margin to the left of the reading. */
static int next_text_column(const GPtrArray *rows, int column, int reading)
{
    while (column == reading || (column < reading && is_blank(rows, column)) ||
           is_mostly(rows, column, is_number) || is_mostly(rows, column, is_part_of_speech))
        column++;
    return column;
}

/* Whether most rows have a translation in one column, and in the other a spelling of their reading
 * or, as in `ねこ,cat`, nothing. */
static gboolean are_swapped(const GPtrArray *rows, int reading, int word, int meaning)
{
    if (is_blank(rows, meaning))
        return is_mostly(rows, word, is_foreign);
    guint count = 0;
    for (guint i = 0; i < rows->len; i++) {
        const Record *row = rows->pdata[i];
        count += is_foreign(record_cell(row, word)) &&
                 word_reading_fits(record_cell(row, reading), record_cell(row, meaning));
    }
    return 2 * count > rows->len;
}

Columns columns_guess(const GPtrArray *sample, guint width)
{
    Columns columns = NO_COLUMNS;
    const int reading = columns_guess_reading(sample, &columns);
    g_autoptr(GPtrArray) rows = rows_with_reading(sample, reading);
    const int word = next_text_column(rows, 0, reading);
    const int meaning = next_text_column(rows, word + 1, reading);
    const int themes = next_text_column(rows, meaning + 1, reading);
    const gboolean swap = are_swapped(rows, reading, word, meaning);

    columns.at[ROLE_READING] = reading;
    columns.at[ROLE_WORD] = swap ? meaning : word;
    columns.at[ROLE_MEANING] = swap ? word : meaning;
    if ((guint)themes < width &&
        (is_blank(rows, themes) || is_mostly(rows, themes, could_be_themes)))
        columns.at[ROLE_THEMES] = themes;
    return columns;
}

gboolean columns_are_ime(const GPtrArray *sample)
{
    g_autoptr(GPtrArray) rows = rows_with_reading(sample, IME_READING);
    return 2 * count_cells(rows, IME_PART_OF_SPEECH, is_part_of_speech) > rows->len;
}
