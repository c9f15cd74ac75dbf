/* The word index, and the order of entries. */
#include "fixtures.h"

static void test_index_holds_exactly_the_entries(void)
{
    const Dictionary *dictionary = real_dictionary();
    g_autoptr(GPtrArray) entries = dictionary_entries(dictionary);
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const WordFacts facts = dictionary_lookup(dictionary, &entry->letters);
        g_assert_cmpint(facts.tier, >=, entry->tier);
        g_assert_cmpint(facts.themes & entry->themes, ==, entry->themes);
        g_hash_table_add(words, letters_to_string(&entry->letters));
    }
    g_assert_cmpuint(dictionary->built_in->n_words, ==, g_hash_table_size(words));
}

static Tier tier_of(const Dictionary *dictionary, const char *word)
{
    const Letters letters = letters_of(word);
    return dictionary_lookup(dictionary, &letters).tier;
}

static void test_index_joins_homophones(void)
{
    g_autoptr(Dictionary) dictionary =
        dictionary_of("あめ/雨:nature ?あめ/飴:food がっこう ?らーめん わんわん");
    const Letters ame = letters_of("あめ");
    g_assert_cmpint(dictionary_lookup(dictionary, &ame).themes, ==,
                    THEME_BIT(THEME_NATURE) | THEME_BIT(THEME_FOOD));
    g_assert_cmpint(tier_of(dictionary, "あめ"), ==, TIER_EVERYDAY);
    g_assert_cmpint(tier_of(dictionary, "がつこう"), ==, TIER_EVERYDAY);
    g_assert_cmpint(tier_of(dictionary, "ラーメン"), ==, TIER_ANY);
    g_assert_cmpint(tier_of(dictionary, "わんわ"), ==, TIER_NONE);
    g_assert_cmpint(tier_of(dictionary, "わんわんわ"), ==, TIER_NONE);
}

static void test_cursor_walks_both_indexes(void)
{
    g_autoptr(Dictionary) built_in = dictionary_of("あい あん");
    g_autoptr(GPtrArray) own = entries_of("あー あき あ");
    g_autoptr(Dictionary) dictionary = dictionary_new(built_in->lexicon, own);
    const WordCursor a =
        dictionary_step(dictionary, WORD_CURSOR_START, letter_from_hiragana(U'あ'));
    g_autoptr(GString) next = g_string_new(NULL);
    LetterSet letters = dictionary_next_letters(dictionary, a);
    for (Letter letter = NO_LETTER; (letter = letter_set_take(&letters));)
        g_string_append(next, letter_text(letter));
    g_assert_cmpstr(next->str, ==, "いきんー");
}

static void test_cut_index_is_refused(void)
{
    g_autoptr(GPtrArray) entries = entries_of("ねこ いぬ");
    g_autoptr(GBytes) whole = word_index_build(entries, NULL);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, g_bytes_get_size(whole) - 1);
    g_assert_nonnull(word_index_view(whole));
    g_assert_null(word_index_view(cut));
}

static void assert_spellings(GPtrArray *entries, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", ((Entry *)entries->pdata[i])->spelling);
    g_assert_cmpstr(text->str, ==, expected);
    g_ptr_array_unref(entries);
}

static void test_gojuon_order(void)
{
    GPtrArray *entries = entries_of("ぱん かーど はん かき ばん かあさん きって きつね");
    entries_sort(entries);
    assert_spellings(entries, "かあさん かーど かき きって きつね はん ばん ぱん");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/index/holds-exactly-the-entries", test_index_holds_exactly_the_entries);
    g_test_add_func("/index/joins-homophones", test_index_joins_homophones);
    g_test_add_func("/index/cursor-walks-both", test_cursor_walks_both_indexes);
    g_test_add_func("/index/cut-is-refused", test_cut_index_is_refused);
    g_test_add_func("/entry/gojuon-order", test_gojuon_order);
    return g_test_run();
}
