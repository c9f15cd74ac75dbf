#include "columns.h"

#include "kana.h"
#include "word-reading.h"

enum {
    MAX_NAME_BYTES = 128,
    /* A title block may hold a kana word or two; after this many, the table has begun. */
    MAX_READINGS_ABOVE_HEADER = 3,
};

/* As fold_name leaves them, so テーマ is てーま. Where two columns fit, the earlier name wins. */
static const char *const READING_NAMES[] = {
    "reading", "読み",     "よみ",     "ふりがな", "よみがな", "読みがな", "読み仮名",
    "読み方",  "よみかた", "振り仮名", "readings", "kana",     "hiragana", "furigana",
    "yomi",    "yomigana", "かな",     "ひらがな", "仮名",     "読",       NULL};
static const char *const WORD_NAMES[] = {"word",   "単語",       "表記",     "words", "kanji",
                                         "漢字",   "expression", "term",     "vocab", "vocabulary",
                                         "語句",   "語彙",       "見出し語", "言葉",  "ことば",
                                         "たんご", "japanese",   "日本語",   NULL};
static const char *const MEANING_NAMES[] = {
    "meaning", "意味", "meanings", "definition", "translation", "english",  "gloss", "英語",
    "英訳",    "訳",   "語義",     "いみ",       "説明",        "こめんと", NULL};
static const char *const THEMES_NAMES[] = {"themes",   "てーま",     "theme",    "tags",
                                           "tag",      "たぐ",       "category", "categories",
                                           "かてごり", "かてごりー", "分類",     NULL};

static const char *const FRONT_NAMES[] = {"front", "表面", NULL};
static const char *const BACK_NAMES[] = {"back", "裏面", NULL};

static const char *const *const NAMES[N_ROLES] = {
    [ROLE_READING] = READING_NAMES,
    [ROLE_WORD] = WORD_NAMES,
    [ROLE_MEANING] = MEANING_NAMES,
    [ROLE_THEMES] = THEMES_NAMES,
};

/* Drops case, width, punctuation and a remark in brackets, as in 読み（かな）. */
static char *fold_name(const char *cell)
{
    g_autofree char *plain = kana_to_hiragana(strlen(cell) <= MAX_NAME_BYTES ? cell : "");
    GString *name = g_string_new(NULL);
    for (const char *p = plain; *p && (*p != '(' || name->len == 0); p = g_utf8_next_char(p))
        if (g_unichar_isalnum(g_utf8_get_char(p)))
            g_string_append_unichar(name, g_unichar_tolower(g_utf8_get_char(p)));
    return g_string_free(name, FALSE);
}

/* The name's place among those of a role, or G_MAXINT. */
static int rank_of(const char *name, ColumnRole role)
{
    for (int rank = 0; NAMES[role][rank]; rank++)
        if (g_str_equal(name, NAMES[role][rank]))
            return rank;
    return G_MAXINT;
}

/* The sides of a card say nothing of what they hold, except beside a column of readings. */
static void name_card_sides(Columns *columns, const Record *header)
{
    for (guint i = 0; i < record_filled_width(header); i++) {
        g_autofree char *name = fold_name(record_cell(header, i));
        if (columns->at[ROLE_WORD] == NO_COLUMN && g_strv_contains(FRONT_NAMES, name))
            columns->at[ROLE_WORD] = i;
        if (columns->at[ROLE_MEANING] == NO_COLUMN && g_strv_contains(BACK_NAMES, name))
            columns->at[ROLE_MEANING] = i;
    }
}

Columns columns_from_names(const Record *header)
{
    Columns columns = NO_COLUMNS;
    int best[N_ROLES] = {G_MAXINT, G_MAXINT, G_MAXINT, G_MAXINT};
    for (guint i = 0; i < record_filled_width(header); i++) {
        g_autofree char *name = fold_name(record_cell(header, i));
        for (int role = 0; role < N_ROLES; role++) {
            const int rank = rank_of(name, role);
            if (rank < best[role]) {
                best[role] = rank;
                columns.at[role] = i;
            } else if (rank != G_MAXINT &&
                       g_str_equal(record_cell(header, i), record_cell(header, columns.at[role]))) {
                columns.repeated = i;
            }
        }
    }
    if (columns.at[ROLE_READING] != NO_COLUMN)
        name_card_sides(&columns, header);
    return columns;
}

static int count_roles(const Columns *columns)
{
    int count = 0;
    for (int role = 0; role < N_ROLES; role++)
        count += columns->at[role] != NO_COLUMN;
    return count;
}

static guint count_cells(const Record *record, gboolean (*test)(const char *))
{
    guint count = 0;
    for (guint i = 0; i < record->cells->len; i++)
        count += test(record_cell(record, i));
    return count;
}

static gboolean is_filled(const char *cell)
{
    return *cell != '\0';
}

/* One name is thin evidence, as よみ and かな are words too: `よみ,黄泉` is a row. */
static gboolean is_lone_header(const Record *record, const Columns *columns)
{
    if (columns->at[ROLE_READING] == NO_COLUMN)
        return FALSE;
    if (count_cells(record, word_reading_is_usable) == 0)
        return TRUE;
    g_autofree char *name = fold_name(record_cell(record, columns->at[ROLE_READING]));
    return count_cells(record, is_filled) == 1 &&
           g_strv_contains((const char *const[]){"よみ", "ふりがな", "よみがな", NULL}, name);
}

const Record *columns_find_header(const GPtrArray *sample)
{
    const Record *header = NULL;
    int most_roles = 0;
    guint readings = 0;
    for (guint i = 0; i < sample->len && readings < MAX_READINGS_ABOVE_HEADER; i++) {
        const Record *record = sample->pdata[i];
        const Columns columns = columns_from_names(record);
        const int roles = count_roles(&columns);
        const gboolean may_be_header =
            roles > 1 || (readings == 0 && is_lone_header(record, &columns));
        if (may_be_header && roles > 1 && columns.at[ROLE_READING] != NO_COLUMN)
            return record;
        if (may_be_header && roles > most_roles) {
            header = record;
            most_roles = roles;
        }
        readings += count_cells(record, word_reading_is_usable) > 0;
    }
    return header;
}
