/* The compiler's steps, on small files that the tests write. */
#include "compile.h"
#include "errors.h"
#include "gloss.h"
#include "order.h"
#include "phrases.h"
#include "themes.h"
#include "tiers.h"
#include "votes.h"

#include <glib/gstdio.h>
#include <string.h>

static const char *scratch_folder(void)
{
    return g_test_get_filename(G_TEST_BUILT, "compiler", "scratch", NULL);
}

/* Writes a file under the scratch folder. The caller owns the path. */
static char *write_file(const char *name, const char *text)
{
    char *path = g_build_filename(scratch_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static GPtrArray *drafts_of(const char *edict)
{
    g_autofree char *encoded = g_convert(edict, -1, "EUC-JP", "UTF-8", NULL, NULL, NULL);
    g_autofree char *path = write_file("edict", encoded);
    g_autoptr(GError) error = NULL;
    GPtrArray *drafts = drafts_read(path, DATA_PATH, &error);
    g_assert_no_error(error);
    return drafts;
}

/* One "word/spelling tier: meaning" a line, with ! for the tier of a grim entry and * for an adult
 * one. */
static char *describe(const GPtrArray *drafts)
{
    g_autoptr(GPtrArray) entries = drafts_merge(drafts);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const char mark = entry->rating ? "-!*"[entry->rating] : "-aceb"[entry->tier];
        g_string_append_printf(text, "%s%s/%s %c: %s", i ? "\n" : "", entry->word, entry->spelling,
                               mark, entry->meaning);
    }
    return g_string_free(text, FALSE);
}

static void test_drafts(void)
{
    static const char *const cases[][2] = {
        {"こだま /(n) slowest Tōkaidō train/", "こだま/こだま a: slowest Tōkaidō train"},
        {"珈琲 [コーヒー] /(ateji) (n) (uk) coffee/(P)/", "コーヒー/珈琲 c: coffee"},
        {"猫 [ねこ] /(n) (1) cat/(n) (2) (uk) barrow/", "猫/猫 a: cat; barrow"},
        {"亜米利加 [アメリカ] /(n) (uk) America/\n亜墨利加 [アメリカ] /(n) (uk) America/",
         "アメリカ/亜米利加 a: America"},
        {"卵 [たまご] /(n) egg/\r\n玉子 [たまご] /(n) egg/", "卵/卵 a: egg\n玉子/玉子 a: egg"},
        {"豚 [ぶた] /(n) (1) pig/(n) (2) (derog) fatso/(n) (3) pork/(P)/", "豚/豚 c: pig; pork"},
        {"ああ /(n) (1) (sens) short person/(n) (2) runt/", "ああ/ああ *: short person; runt"},
        {"禿び [ちび] /(n) (1) (sens) small child/(n) (2) runt/", "禿び/禿び !: runt"},
        {"ああ /(n) (1) (vulg) one/(n) (2) (X) two/", "ああ/ああ *: one; two"},
        {"ああ /(n) petty official (derogatory term)/",
         "ああ/ああ *: petty official (derogatory term)"},
        {"ああ /(n) Edo-period pejorative for strangers/",
         "ああ/ああ *: Edo-period pejorative for strangers"},
        {"行く [いく] /(v5k-s) (1) to go/(v5k-s) (2) to have an orgasm/to come/(P)/",
         "行く/行く c: to go"},
        {"色 [いろ] /(n) (1) colour/(n) (2) sex appeal/", "色/色 a: colour; sex appeal"},
        {"怠い [だるい] /(adj-i) (1) dull/(adj-i) (2) tiresome/pain-in-the-ass/",
         "怠い/怠い a: dull; tiresome"},
        {"人足 [にんそく] /(n) coolie/labourer/(P)/", "人足/人足 !: labourer"},
        {"苦力 [クーリー] /(n) coolie/", "苦力/苦力 *: coolie"},
        {"下品 [げひん] /(adj-na) vulgar/", "下品/下品 a: vulgar"},
        {"漁師 [りょうし] /(n) (sens) fisherman/(P)/", "漁師/漁師 c: fisherman"},
        {"漁師 [りょうし] /(n) (derog) fisherman/", "漁師/漁師 *: fisherman"},
        {"ああ /(n) brothel/(P)/", "ああ/ああ *: brothel"},
        {"ああ /(n) murder/(P)/", "ああ/ああ !: murder"},
        {"性別 [せいべつ] /(n) sex/(P)/", "性別/性別 c: sex"},
        {"夜這い [よばい] /(n) creeping/\n婚 [よばい] /(n) creeping/",
         "夜這い/夜這い *: creeping\n婚/婚 *: creeping"},
        {"百合 [ゆり] /(n) (1) lily/(n) (2) yuri/", "百合/百合 a: lily"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) drafts = drafts_of(cases[i][0]);
        g_autofree char *text = describe(drafts);
        g_assert_cmpstr(text, ==, cases[i][1]);
    }
}

static void test_tiers(void)
{
    g_autoptr(GPtrArray) drafts = drafts_of("バス /(n) bus/(P)/\n"
                                            "バス /(n) bass/\n"
                                            "黄粉 [きなこ] /(n) (uk) soy flour/(P)/\n"
                                            "きな粉 [きなこ] /(n) (uk) soy flour/\n"
                                            "コロス /(n) chorus/\n"
                                            "殺す [ころす] /(v5s) to kill/(P)/\n"
                                            "暇 [ひま] /(n) (1) leisure/(n) (2) to kill/(P)/\n"
                                            "悪女 [あくじょ] /(n) wicked woman/\n"
                                            "あく女 [あくじょ] /(n) wicked woman/\n"
                                            "殺める [あやめる] /(v1) to kill/(P)/\n"
                                            "危める [あやめる] /(v1) to kill/\n");
    g_free(write_file("words/beginner.tsv", "# a comment\nばす\tバス\n"));
    g_free(
        write_file("words/everyday.tsv", "ばす\tバス\nきなこ\tきな粉\nころす\t殺す\nぬえ\t鵺\n"));
    g_free(write_file("words/expected.tsv", "ころす\tコロス\n"));

    g_test_expect_message(NULL, G_LOG_LEVEL_WARNING, "*everyday.tsv: skipping ぬえ 鵺*");
    g_assert_true(tiers_assign(drafts, scratch_folder(), NULL));
    g_test_assert_expected_messages();
    g_assert_true(order_by_tier(drafts, scratch_folder(), NULL));

    g_autofree char *text = describe(drafts);
    g_assert_cmpstr(text, ==,
                    "バス/バス b: bus\n"
                    "きなこ/きな粉 e: soy flour\n"
                    "暇/暇 c: leisure; to kill\n"
                    "殺す/殺す !: to kill\n"
                    "殺める/殺める !: to kill\n"
                    "コロス/コロス a: chorus\n"
                    "バス/バス a: bass\n"
                    "悪女/悪女 !: wicked woman\n"
                    "あく女/あく女 !: wicked woman\n"
                    "危める/危める !: to kill");
}

static void test_theme_corrections(void)
{
    g_autoptr(GPtrArray) drafts = drafts_of("猫 [ねこ] /(n) cat/\n");
    g_free(write_file("words/themes.tsv", "ねこ\t猫\tanimal,pet\n"));
    g_autoptr(GError) error = NULL;
    g_assert_false(themes_assign(drafts, NULL, WORDNET_PATH, scratch_folder(), &error));
    g_assert_true(g_str_has_suffix(error->message, "themes.tsv:1: “pet” is not a theme"));
}

static void test_phrases(void)
{
    static const struct {
        const char *text;
        gboolean found;
    } cases[] = {
        {"to KILL", TRUE},   {"skill", FALSE},        {"killer", FALSE},
        {"murderous", TRUE}, {"to kill time", FALSE}, {"to kill time, to kill", TRUE},
        {"a.b", TRUE},       {"a-b", FALSE},          {"", FALSE},
    };
    g_autofree char *path = write_file("phrases", "# skill\n!kill time\nkill\nmurder*\na.b\n");
    g_autoptr(Phrases) phrases = phrases_read(path, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(phrases_occur_in(phrases, cases[i].text), ==, cases[i].found);
}

static void test_vote_tables(void)
{
    g_autofree char *path = write_file("votes", "things-8 food+12\t飯 丼\n");
    g_autoptr(GHashTable) table = vote_table_read(path, NULL);
    const Votes *votes = g_hash_table_lookup(table, "丼");
    g_assert_cmpint(votes->count[THEME_FOOD], ==, 12);
    g_assert_cmpint(votes->count[THEME_TOOL], ==, -8);
    g_assert_cmpint(votes->count[THEME_MUSIC], ==, 0);
}

static void test_bad_vote_tables(void)
{
    static const char *const cases[][2] = {
        {"\nfood+1 飯", "*votes:2: expected 2 fields*"},
        {"fod+1\t飯", "*votes:1: “fod+1” is not a vote*"},
        {"food\t飯", "*votes:1: “food” is not a vote*"},
        {"food+1\t飯\ntool+1\t飯", "*votes:2: “飯” is listed twice"},
        {"food+1\t\xff", "*votes is not in UTF-8*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = write_file("votes", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(vote_table_read(path, &error));
        g_assert_true(g_pattern_match_simple(cases[i][1], error->message));
    }
}

static void test_gloss_heads(void)
{
    static const char *const cases[][2] = {
        {"cat (esp. the domestic cat, Felis catus)", "cat"},
        {"bird of prey", "bird_of_prey"},
        {"small homemade ice cream with nuts", "ice_cream"},
        {"type of fish grilled with salt", "fish"},
        {"lawnmower", "lawn_mower"},
        {"wild berries", "berry"},
        {"taking a bath", NULL},
        {"in the morning", NULL},
        {"(brackets only)", NULL},
    };
    g_autoptr(WordNet) wordnet = wordnet_read(WORDNET_PATH, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Noun *noun = gloss_head(cases[i][0], wordnet).noun;
        g_assert_cmpstr(noun ? noun->lemma : NULL, ==, cases[i][1]);
    }
    g_assert_cmpstr(gloss_taxon("neko (Felis catus)", wordnet)->lemma, ==, "genus_felis");
}

static void test_missing_sources(void)
{
    static const struct {
        Sources sources;
        const char *advice;
    } cases[] = {
        {{"nowhere", JUMAN_PATH, WORDNET_PATH, DATA_PATH}, "package edict,"},
        {{EDICT_PATH, "nowhere", WORDNET_PATH, DATA_PATH}, "package juman-dic,"},
        {{EDICT_PATH, JUMAN_PATH, "nowhere", DATA_PATH}, "package wordnet-base,"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(compile_entries(&cases[i].sources, &error));
        g_assert_error(error, NM_ERROR, NM_ERROR_NOT_FOUND);
        g_assert_nonnull(strstr(error->message, cases[i].advice));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/compile/drafts", test_drafts);
    g_test_add_func("/compile/tiers", test_tiers);
    g_test_add_func("/compile/theme-corrections", test_theme_corrections);
    g_test_add_func("/compile/phrases", test_phrases);
    g_test_add_func("/compile/vote-tables", test_vote_tables);
    g_test_add_func("/compile/bad-vote-tables", test_bad_vote_tables);
    g_test_add_func("/compile/gloss-heads", test_gloss_heads);
    g_test_add_func("/compile/missing-sources", test_missing_sources);
    return g_test_run();
}
