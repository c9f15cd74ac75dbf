/* Single lines of EDICT, and the traps in them. */
#include "edict.h"

static void test_meanings(void)
{
    static const char *const cases[][2] = {
        {"４° [しど] /", NULL},
        {"no slash at all", NULL},
        {"", NULL},
        {"猫 [ねこ] /(P)/", NULL},
        {"弓道 [きゅうどう] /(n) (Japanese) archery/(P)/", "(Japanese) archery"},
        {"楽章 [がくしょう] /(n) (musical) movement/(P)/", "(musical) movement"},
        {"ダメ男 [ダメお] /(n) (col) no-good man/(male) loser/", "no-good man, (male) loser"},
        {"豚 [ぶた] /(n) (1) pig (Sus scrofa)/(n) (2) pork/(n) (3) (derog) fatso/fatty/(P)/",
         "pig (Sus scrofa); pork; fatso, fatty"},
        {"雰囲気 [ふいんき] /(ik) (n) (1) atmosphere/mood/(n) (2) aura/", "atmosphere, mood; aura"},
        {"あかん /(exp) (uk) (ksb:) useless/", "useless"},
        {"十代 [じゅうだい] /(n,adj-no) (1) the teens/(10-19) years/(n) (2) the tenth/",
         "the teens, (10-19) years; the tenth"},
        {"燐 [りん] /(n) (uk) phosphorus (P)/", "phosphorus (P)"},
        {"亜米利加 [アメリカ] /(ateji,rK) (n) (uk) (form) America/", "America"},
        {"半端 [はんぱ] /(n) (unclosed/", "(unclosed"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(EdictLine) line = edict_line_parse(cases[i][0]);
        g_autofree char *meaning = line ? edict_line_meaning(line) : NULL;
        g_assert_cmpstr(meaning, ==, cases[i][1]);
    }
}

static void test_heads(void)
{
    static const struct {
        const char *text;
        const char *headword;
        const char *kana;
        gboolean common;
    } cases[] = {
        {"猫 [ねこ] /(n) cat/(P)/", "猫", "ねこ", TRUE},
        {"珈琲 [コーヒー] /(ateji) (n,adj-no) (uk) coffee/(P)/", "珈琲", "コーヒー", TRUE},
        {"ティー・グラウンド /(n) tee (golf)/", "ティー・グラウンド", "ティー・グラウンド", FALSE},
        {"燐 [りん] /(n) (uk) phosphorus (P)/", "燐", "りん", FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(EdictLine) line = edict_line_parse(cases[i].text);
        g_assert_cmpstr(line->headword, ==, cases[i].headword);
        g_assert_cmpstr(line->kana, ==, cases[i].kana);
        g_assert_cmpint(line->common, ==, cases[i].common);
    }
}

static void test_tags_belong_to_senses(void)
{
    g_autoptr(EdictLine) line = edict_line_parse(
        "為る [する] /(oK) (n,vs) (1) (uk) one/(n) (2) (sumo) (derog) two/(ctr) (3) three/");
    g_assert_cmphex(line->spelling_tags, ==, TAG_ODD_KANJI);
    g_assert_cmphex(edict_line_sense(line, 0)->tags.flags, ==,
                    TAG_ODD_KANJI | TAG_NOUN | TAG_SURU | TAG_USUALLY_KANA);
    g_assert_cmphex(edict_line_sense(line, 1)->tags.flags, ==,
                    TAG_NOUN | TAG_FIELD | TAG_OFFENSIVE);
    g_assert_cmpstr(edict_line_sense(line, 1)->tags.field, ==, "sumo");
    g_assert_cmphex(edict_line_sense(line, 2)->tags.flags, ==, TAG_BOUND);
}

static void test_wanted(void)
{
    static const struct {
        const char *text;
        gboolean wanted;
    } cases[] = {
        {"　？？？ /EDICT, EDRDG/Created: 2021-02-03/", FALSE},
        {"ティー・アップ /(n,vs) tee-up/", TRUE},
        {"為る [する] /(oK) (vs-i) (uk) to do/", TRUE},
        {"猫 [ねこま] /(n) (arch) cat/", TRUE},
        {"本 [ほん] /(pref) (1) this/(n) (2) book/", TRUE},
        {"雰囲気 [ふいんき] /(ik) (n) (1) atmosphere/(n) (2) aura/", FALSE},
        {"林檎 [りんき] /(ok) (n) apple/", FALSE},
        {"沢山 [だくさん] /(suf) (uk) enough/", FALSE},
        {"から /(prt) (1) from/(aux) (2) because/", FALSE},
        {"っぽい /(adj-i) -ish/", FALSE},
        {"ーん /(int) hmm/", FALSE},
        {"いすゞ /(n) Isuzu/", FALSE},
        {"あ〜あ /(int) alas/", FALSE},
        {"眼 [め] /(n) eye/", FALSE},
        {"目 [め] /(n) eye/(P)/", TRUE},
        {"亜米利加 [あめりか] /(sk) (n) America/", FALSE},
        {"ティー・グラウンド /(n) tee/", FALSE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(EdictLine) line = edict_line_parse(cases[i].text);
        g_test_message("%s", cases[i].text);
        g_assert_cmpint(edict_line_is_wanted(line), ==, cases[i].wanted);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edict/meanings", test_meanings);
    g_test_add_func("/edict/heads", test_heads);
    g_test_add_func("/edict/tags-belong-to-senses", test_tags_belong_to_senses);
    g_test_add_func("/edict/wanted", test_wanted);
    return g_test_run();
}
