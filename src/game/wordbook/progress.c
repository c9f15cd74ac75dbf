#include "progress.h"

#include "unlocked.h"

static const char *const row_names[N_KANA_ROWS] = {"あ", "か", "さ", "た", "な",
                                                   "は", "ま", "や", "ら", "わ"};

const char *kana_row_name(int row)
{
    return row_names[row];
}

/* Hiragana stand in Unicode in the order of the table. */
static int row_of_letter(Letter letter)
{
    const gunichar kana = g_utf8_get_char(letter_text(letter));
    int row = N_KANA_ROWS - 1;
    while (row > NO_KANA_ROW && kana < g_utf8_get_char(row_names[row]))
        row--;
    return row;
}

int kana_row_of(const char *reading)
{
    return row_of_letter(letter_from_hiragana(g_utf8_get_char(reading)));
}

static void count(Share *share, gboolean found)
{
    share->total++;
    share->found += found;
}

typedef struct {
    const Dictionary *dictionary;
    const WordIndex *unlocked;
    Progress progress;
} Census;

/* Counts the words from a place on, stepping through the unlocked ones alongside. */
static void count_from(Census *census, int row, WordCursor cursor, guint32 unlocked)
{
    const WordFacts facts = dictionary_facts(census->dictionary, cursor);
    if (facts.tier >= TIER_COMMON) {
        const gboolean found = census->unlocked->nodes[unlocked].tier != TIER_NONE;
        count(&census->progress.all, found);
        count(&census->progress.rows[row], found);
        for (Theme theme = 0; theme < N_THEMES; theme++)
            if (facts.themes & THEME_BIT(theme))
                count(&census->progress.themes[theme], found);
    }
    LetterSet letters = dictionary_next_letters(census->dictionary, cursor);
    for (Letter letter = NO_LETTER; (letter = letter_set_take(&letters));)
        count_from(census, row == NO_KANA_ROW ? row_of_letter(letter) : row,
                   dictionary_step(census->dictionary, cursor, letter),
                   word_index_step(census->unlocked, unlocked, letter));
}

Progress progress_measure(const Dictionary *dictionary, const GArray *unlocked)
{
    g_autoptr(GPtrArray) entries = g_ptr_array_sized_new(unlocked->len);
    for (guint i = 0; i < unlocked->len; i++)
        g_ptr_array_add(entries, g_array_index(unlocked, Unlocked, i).entry);
    g_autoptr(GBytes) index = word_index_build(entries, NULL);

    Census census = {dictionary, word_index_view(index)};
    count_from(&census, NO_KANA_ROW, WORD_CURSOR_START, INDEX_ROOT);
    return census.progress;
}
