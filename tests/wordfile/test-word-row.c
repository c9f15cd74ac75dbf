#include "errors.h"
#include "word-row.h"

static void test_readings(void)
{
    static const char *const cases[][2] = {
        {"がっこう", "がっこう"},
        {"コーヒー", "こーひー"},
        {"ｸﾞﾐﾎﾞ-ﾄ", "ぐみぼーと"},
        {"ギタ―", "ぎたー"},
        {"ル−ペ", "るーぺ"},
        {"ヴィラ・モグ", "ゔぃらもぐ"},
        {" そら　いろ\u200B\n", "そらいろ"},
        {"は\u309Aん", "ぱん"},
        {"し゛かん", "じかん"},
        {"め", "め"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(WordRow) row = word_row_new(cases[i][0], NULL, NULL, NULL, NULL);
        g_assert_nonnull(row);
        g_assert_cmpstr(row->reading, ==, cases[i][1]);
    }
}

static void test_bad_readings(void)
{
    static const char *const cases[][2] = {
        {NULL, "empty"},
        {"　", "empty"},
        {"ねこ舌", "kanji"},
        {"ｎｅｋｏ", "Latin"},
        {"12345", "digits"},
        {"・・・", "no kana"},
        {"ー", "no kana"},
        {"-ねこ", "“-”"},
        {"お〜する", "“〜”"},
        {"ね\xff", "not text"},
        {"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむ", "too long"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(word_row_new(cases[i][0], "猫", NULL, NULL, &error));
        g_assert_error(error, NM_ERROR, NM_ERROR_INVALID);
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static void test_defaults(void)
{
    g_autoptr(WordRow) row = word_row_new(" カ\u3099ラス ", "　", NULL, NULL, NULL);
    g_assert_cmpstr(row->word, ==, "ガラス");
    g_assert_cmpstr(row->meaning, ==, "");
    g_assert_null(row->themes[0]);
    g_assert_cmpuint(row->line, ==, 0);
}

static void test_text(void)
{
    g_autoptr(WordRow) row =
        word_row_new("ねこ", "猫\xff", "cafe\u0301\r\na\rb\x1b\tc\n", "", NULL);
    g_assert_cmpstr(row->word, ==, "猫\uFFFD");
    g_assert_cmpstr(row->meaning, ==, "café\na\nb\tc");
}

static void test_themes(void)
{
    g_autoptr(WordRow) row = word_row_new("ねこ", "", "", " Myth;;ANIMAL, ｍｙｔｈ　秋；Été", NULL);
    g_assert_cmpstrv(row->themes, ((const char *[]){"animal", "myth", "été", "秋", NULL}));
}

static void test_field_limit(void)
{
    g_autofree char *too_long = g_strnfill(WORD_ROW_MAX_FIELD_BYTES + 1, 'a');
    const char *longest = too_long + 1;
    g_autoptr(WordRow) row = word_row_new("ねこ", longest, longest, longest, NULL);
    g_assert_nonnull(row);

    g_autoptr(GError) error = NULL;
    g_assert_null(word_row_new("ねこ", NULL, too_long, NULL, &error));
    g_assert_nonnull(strstr(error->message, "“meaning” field is too long"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/word-row/readings", test_readings);
    g_test_add_func("/word-row/bad-readings", test_bad_readings);
    g_test_add_func("/word-row/defaults", test_defaults);
    g_test_add_func("/word-row/text", test_text);
    g_test_add_func("/word-row/themes", test_themes);
    g_test_add_func("/word-row/field-limit", test_field_limit);
    return g_test_run();
}
