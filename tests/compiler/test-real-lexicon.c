/* The lexicon that the build wrote: its size, its manners, and how often it is right. */
#include "fixtures.h"

static Entry *find(const char *reading, const char *spelling)
{
    return dictionary_find(real_dictionary(), reading, spelling);
}

static GPtrArray *homophones_of(const char *reading)
{
    const Letters letters = letters_of(reading);
    return dictionary_homophones(real_dictionary(), &letters);
}

static guint count_words(Tier tier, int least_letters)
{
    g_autoptr(GPtrArray) entries = lexicon_entries(real_dictionary()->lexicon, tier);
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_assert_false(entry->unfit);
        if (entry->letters.length >= least_letters)
            g_hash_table_add(words, letters_to_string(&entry->letters));
    }
    return g_hash_table_size(words);
}

static void test_sizes(void)
{
    g_assert_cmpuint(real_dictionary()->built_in->n_words, >=, 130000);
    g_assert_cmpuint(count_words(TIER_COMMON, WORD_MIN_LETTERS), >=, 18000);
    g_assert_cmpuint(count_words(TIER_EVERYDAY, WORD_MIN_LETTERS), >=, 4000);
    g_assert_cmpuint(count_words(TIER_EVERYDAY, 5), >=, 2500);
    g_assert_cmpuint(count_words(TIER_BEGINNER, WORD_MIN_LETTERS), >=, 1400);
}

static void test_offensive_senses(void)
{
    g_autoptr(Entry) pig = find("ぶた", "豚");
    g_assert_cmpstr(pig->meaning, ==, "pig (Sus scrofa domesticus); pork");
    g_assert_false(pig->themes & THEME_BIT(THEME_PERSON));
    g_autoptr(Entry) dog = find("いぬ", "犬");
    g_assert_cmpint(dog->tier, ==, TIER_BEGINNER);
    g_autoptr(Entry) fisherman = find("りょうし", "漁師");
    g_assert_false(fisherman->unfit);
    g_assert_null(find("にぐろ", "ニグロ"));
}

/* Whatever may be suggested can be read to its last sense by a child. */
static void test_suggestions_are_clean(void)
{
    g_autoptr(GRegex) crude =
        g_regex_new("\\b(fuck|shit\\b|whore|prostitut|orgasm|penis|genital|scrotum|testicle|semen|"
                    "masturbat|ejaculat|condoms?\\b|porn|gang.rape|have sex|coolie|mongolism)",
                    G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GPtrArray) entries = lexicon_entries(real_dictionary()->lexicon, TIER_COMMON);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        if (g_regex_match(crude, entry->meaning, 0, NULL))
            g_test_fail_printf("%s means “%s”", entry->word, entry->meaning);
    }
}

static void test_unfit(void)
{
    g_autoptr(GPtrArray) korosu = homophones_of("ころす");
    const Entry *kill = korosu->pdata[0];
    g_assert_cmpstr(kill->word, ==, "殺す");
    g_assert_true(kill->unfit);
    g_assert_cmpint(kill->tier, ==, TIER_ANY);

    g_autoptr(GPtrArray) shikashi = homophones_of("しかし");
    g_assert_false(((const Entry *)shikashi->pdata[0])->unfit);
    g_autoptr(Entry) harlot = find("しかし", "私窩子");
    g_assert_true(harlot->unfit);
    g_assert_cmpuint(harlot->themes, ==, 0);
}

static void test_mild(void)
{
    g_autoptr(Entry) fellow = find("やつ", "奴");
    g_assert_false(fellow->unfit);
    g_assert_cmpint(fellow->tier, ==, TIER_ANY);
    g_autoptr(Entry) farmer = find("ひゃくしょう", "百姓");
    g_assert_false(farmer->unfit);
    g_assert_cmpint(farmer->tier, ==, TIER_ANY);
}

static void test_expected_homophones(void)
{
    static const char *const words[][2] = {
        {"かんそう", "感想"}, {"きたい", "期待"}, {"こうか", "効果"}, {"こうしょう", "交渉"}};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_autoptr(GPtrArray) homophones = homophones_of(words[i][0]);
        g_assert_cmpstr(((const Entry *)homophones->pdata[0])->word, ==, words[i][1]);
    }
}

static ThemeSet themes_of(const char *ids)
{
    ThemeSet themes = 0;
    g_auto(GStrv) each = g_strsplit(ids, ",", -1);
    for (GStrv id = each; *id && !g_str_equal(*id, "-"); id++) {
        Theme theme = 0;
        g_assert_true(theme_from_id(*id, &theme));
        themes |= THEME_BIT(theme);
    }
    return themes;
}

/* A model-labelled fixture, and the least share of right answers that it must get. */
typedef struct {
    const char *file;
    double least;
} Sample;

/* Precision and recall for each pair of an entry and a theme. A missing entry has no themes. */
static void test_themes(gconstpointer data)
{
    const Sample *sample = data;
    g_autoptr(GPtrArray) rows = fixture_table(sample->file);
    int right = 0;
    int given = 0;
    int labelled = 0;
    for (guint i = 0; i < rows->len; i++) {
        const char *const *row = rows->pdata[i];
        g_autoptr(Entry) entry = find(row[0], row[1]);
        const ThemeSet themes = entry ? entry->themes : 0;
        right += __builtin_popcount(themes & themes_of(row[2]));
        given += __builtin_popcount(themes);
        labelled += __builtin_popcount(themes_of(row[2]));
    }
    const double precision = (double)right / given;
    const double recall = (double)right / labelled;
    g_test_message("%s: precision %.3f, recall %.3f, of %d labels", sample->file, precision, recall,
                   labelled);
    g_assert_cmpfloat(precision, >=, sample->least);
    g_assert_cmpfloat(recall, >=, sample->least);
}

static void test_first_meanings(gconstpointer data)
{
    const Sample *sample = data;
    g_autoptr(GPtrArray) rows = fixture_table(sample->file);
    guint right = 0;
    for (guint i = 0; i < rows->len; i++) {
        const char *const *row = rows->pdata[i];
        g_auto(GStrv) expected = g_strsplit(row[1], "|", -1);
        g_autoptr(GPtrArray) homophones = homophones_of(row[0]);
        const Entry *first = homophones->pdata[0];
        right += g_strv_contains((const char *const *)expected, first->word) ||
                 g_strv_contains((const char *const *)expected, first->spelling);
    }
    g_test_message("%s: %u of %u first", sample->file, right, rows->len);
    g_assert_cmpfloat((double)right / rows->len, >=, sample->least);
}

static void add_samples(const Sample *samples, gsize count, GTestDataFunc test)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *path = g_strconcat("/real-lexicon/", samples[i].file, NULL);
        g_test_add_data_func(path, &samples[i], test);
    }
}

int main(int argc, char **argv)
{
    static const Sample themes[] = {
        {"themes-sample.tsv", 0.98},
        {"themes-everyday-tuned.tsv", 0.97},
        {"themes-nouns-tuned.tsv", 0.90},
        {"themes-nouns-held-out.tsv", 0.87},
    };
    static const Sample first_meanings[] = {
        {"first-meaning.tsv", 0.98},
        {"first-meaning-tuned.tsv", 0.97},
    };
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/real-lexicon/sizes", test_sizes);
    g_test_add_func("/real-lexicon/offensive-senses", test_offensive_senses);
    g_test_add_func("/real-lexicon/suggestions-are-clean", test_suggestions_are_clean);
    g_test_add_func("/real-lexicon/unfit", test_unfit);
    g_test_add_func("/real-lexicon/mild", test_mild);
    g_test_add_func("/real-lexicon/expected-homophones", test_expected_homophones);
    add_samples(themes, G_N_ELEMENTS(themes), test_themes);
    add_samples(first_meanings, G_N_ELEMENTS(first_meanings), test_first_meanings);
    return g_test_run();
}
