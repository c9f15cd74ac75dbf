/* Finding entries by what people type. */
#include "fixtures.h"
#include "romaji.h"
#include "search.h"

enum {
    FIRST_FEW = 5,
    QUICK_STRIDE = 61,
};

static void assert_spellings(GPtrArray *entries, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", ((Entry *)entries->pdata[i])->spelling);
    g_assert_cmpstr(text->str, ==, expected);
    g_ptr_array_unref(entries);
}

static GPtrArray *search(const Dictionary *dictionary, const char *text)
{
    g_autoptr(Query) query = query_new(text);
    return dictionary_search(dictionary, query, NULL, NULL);
}

static void test_search_order(void)
{
    g_autoptr(Dictionary) dictionary = dictionary_of(
        "?しやく/試薬 しゃく/尺 ?しゃく/癪 ?しゃくち/借地 しゃくや/借家 かいしゃく/解釈 いぬ/犬");
    for (const char *const *typed = (const char *[]){"しゃく", "ｼｬｸ", "SHAKU", NULL}; *typed;
         typed++)
        assert_spellings(search(dictionary, *typed), "尺 癪 試薬 借家 借地 解釈");
    assert_spellings(search(dictionary, "借"), "借家 借地");
    assert_spellings(search(dictionary, "%"), "");
    assert_spellings(search(dictionary, "_"), "");
}

static void test_english_relevance(void)
{
    static const struct {
        const char *meaning;
        Relevance relevance;
    } cases[] = {
        {"cat (animal); shamisen", MATCH_FIRST_GLOSS},
        {"puss, Cat", MATCH_GLOSS},
        {"stray cat", MATCH_WORD_OF_MEANING},
        {"catalogue", MATCH_PART},
        {"education", MATCH_NONE},
    };
    g_autoptr(Query) query = query_new("cat");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Entry) entry = entry_new("ねこ", "猫", "猫", cases[i].meaning);
        g_assert_cmpint(query_match(query, entry), ==, cases[i].relevance);
    }
}

static void test_typed_queries(void)
{
    g_autoptr(GPtrArray) rows = fixture_table("search.tsv");
    for (guint i = 0; i < rows->len; i++) {
        const char *const *row = rows->pdata[i];
        g_autoptr(GPtrArray) found = search(real_dictionary(), row[0]);
        gboolean is_there = FALSE;
        for (guint place = 0; place < MIN(found->len, FIRST_FEW); place++) {
            const Entry *entry = found->pdata[place];
            is_there |= g_str_equal(entry->word, row[1]) || g_str_equal(entry->spelling, row[1]);
        }
        if (!is_there)
            g_test_fail_printf("%s does not find %s", row[0], row[1]);
    }
}

static void test_odd_queries(void)
{
    static const char *const queries[] = {"\"",      "a\" OR \"", "NEAR(", "*", "?*?",
                                          "{kana}:", "^",         "\xff",  " "};
    g_autoptr(Dictionary) dictionary = dictionary_of("いぬ/犬");
    for (gsize i = 0; i < G_N_ELEMENTS(queries); i++)
        assert_spellings(search(dictionary, queries[i]), "");
}

static gboolean finds(LexiconReader *reader, const char *typed, guint32 id)
{
    g_autoptr(Query) query = query_new(typed);
    g_autoptr(GHashTable) only = g_hash_table_new(NULL, NULL);
    g_hash_table_add(only, GUINT_TO_POINTER(id));
    g_autoptr(GArray) results = lexicon_search(reader, query, only, NULL, NULL);
    return results->len == 1;
}

/* With -m thorough, every entry; else an even spread of them. */
static void test_entries_find_themselves(void)
{
    g_autoptr(LexiconReader) reader = lexicon_reader_new(real_dictionary()->lexicon);
    for (EntrySummary summary; lexicon_reader_next(reader, &summary);) {
        if (!g_test_thorough() && summary.id % QUICK_STRIDE)
            continue;
        g_autoptr(Entry) entry = lexicon_reader_entry(reader, summary.id);
        g_autofree char *romaji = romaji_from_kana(entry->reading);
        if (!finds(reader, entry->spelling, entry->id) || !finds(reader, romaji, entry->id))
            g_test_fail_printf("%s or %s does not find its entry", entry->spelling, romaji);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/search/order", test_search_order);
    g_test_add_func("/search/english", test_english_relevance);
    g_test_add_func("/search/typed-queries", test_typed_queries);
    g_test_add_func("/search/odd-queries", test_odd_queries);
    g_test_add_func("/search/entries-find-themselves", test_entries_find_themselves);
    return g_test_run();
}
