/* Each word of the lists lies on one of a hundred shelves, and each day draws from the next shelf.
 * So no answer comes back within a hundred days. A word's shelf and its lot depend on no other
 * word, so editing the lists leaves most days' answers as they were. */
#include "daily-deal.h"

#include "solver.h"

#include <string.h>

#define LISTS "/io/github/nanamoji/Nanamoji/words/"

enum {
    SHELVES = 100
};

typedef struct {
    Letters letters;
    char *line; /* its reading, a tab and its spelling */
    gboolean is_due;
    guint64 lot;
} Listed;

static void listed_clear(gpointer listed)
{
    g_free(((Listed *)listed)->line);
}

static guint64 hash_of(const Letters *word)
{
    guint64 hash = 0;
    for (int i = 0; i < word->length; i++)
        hash = rng_new(hash, word->at[i]).state;
    return hash;
}

/* Adds each word that is long enough to `words`, and the letters of them all to the bag. */
static void read_list(const char *path, Day day, GArray *words, Bag *bag)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, 0, NULL);
    g_auto(GStrv) lines = g_strsplit_set(g_bytes_get_data(bytes, NULL), "\n", -1);
    for (GStrv line = lines; *line; line++) {
        g_autofree char *reading = g_strndup(*line, strcspn(*line, "\t"));
        Listed word = {0};
        if (!letters_fold(reading, &word.letters))
            continue;
        for (int i = 0; i < word.letters.length; i++)
            bag->weights[word.letters.at[i]]++;
        bag->total_weight += word.letters.length;
        if (word.letters.length < difficulty_rules(DIFFICULTY_NORMAL)->min_letters)
            continue;
        word.line = g_strdup(*line);
        word.is_due = hash_of(&word.letters) % SHELVES == day % SHELVES;
        word.lot = rng_new(hash_of(&word.letters), day).state;
        g_array_append_val(words, word);
    }
}

static int compare_lots(gconstpointer first, gconstpointer second)
{
    const Listed *a = first;
    const Listed *b = second;
    if (a->is_due != b->is_due)
        return b->is_due - a->is_due;
    return (a->lot > b->lot) - (a->lot < b->lot);
}

static int compare_lengths(gconstpointer first, gconstpointer second)
{
    return ((const Listed *)first)->letters.length - ((const Listed *)second)->letters.length;
}

/* Leaves only the day's answers, in the order of their rows. */
static void draw_answers(GArray *words)
{
    g_array_sort(words, compare_lots);
    for (guint i = 1; i < DAILY_ROWS;) {
        const Listed *word = &g_array_index(words, Listed, i);
        if (letters_equal(&word[0].letters, &word[-1].letters))
            g_array_remove_index(words, i);
        else
            i++;
    }
    g_array_set_size(words, DAILY_ROWS);
    g_array_sort(words, compare_lengths);
}

static Entry *entry_of(const Dictionary *dictionary, const Listed *word)
{
    g_auto(GStrv) fields = g_strsplit(word->line, "\t", -1);
    Entry *entry = dictionary_find(dictionary, fields[0], fields[1]);
    if (!entry) {
        entry = entry_new(fields[0], fields[1], fields[1], "");
        entry->tier = TIER_EVERYDAY;
    }
    return entry;
}

/* Takes the answer. */
static Deal deal_row(Lexicon *lexicon, Entry *answer, const Bag *bag, Rng rng)
{
    const Table table = {.hand.count = HAND_TILES};
    const Layout layout = layout_choose(&table, &answer->letters, &rng);
    Deal deal = {.answer = answer, .answer_start = layout.start};
    layout_realise(&layout, &table, &answer->letters, bag, &rng, &deal.row, &deal.hand,
                   &deal.answer_play);

    static const Weaknesses none;
    g_autoptr(GPtrArray) lent = entry_array_new();
    g_ptr_array_add(lent, entry_ref(answer));
    g_autoptr(Dictionary) dictionary = dictionary_new(lexicon, lent);
    const ScoringContext scoring = {dictionary, .targets = {&none}, .n_targets = 1};
    deal.par = solve_par(&scoring, &deal.row, &deal.hand).total;
    return deal;
}

DailyDeals daily_deal(Lexicon *lexicon, Day day)
{
    Bag bag = {0};
    for (int letter = 1; letter <= N_LETTERS; letter++)
        bag.tiles[letter].letter = letter;
    g_autoptr(GArray) words = g_array_new(FALSE, FALSE, sizeof(Listed));
    g_array_set_clear_func(words, listed_clear);
    read_list(LISTS "beginner.tsv", day, words, &bag);
    read_list(LISTS "everyday.tsv", day, words, &bag);
    draw_answers(words);

    g_autoptr(Dictionary) built_in = dictionary_new(lexicon, NULL);
    DailyDeals deals;
    for (int i = 0; i < DAILY_ROWS; i++) {
        const Listed *word = &g_array_index(words, Listed, i);
        deals.at[i] = deal_row(lexicon, entry_of(built_in, word), &bag, (Rng){word->lot});
    }
    return deals;
}

void daily_deals_clear(DailyDeals *deals)
{
    for (int i = 0; i < DAILY_ROWS; i++)
        deal_clear(&deals->at[i]);
}
