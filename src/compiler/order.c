#include "order.h"

#include "word-list.h"

/* In order of weight. For each, more is better. */
typedef enum {
    KEY_COMMON,
    KEY_IN_USE,
    KEY_STANDS_ALONE,
    KEY_STANDARD_SPELLING,
    KEY_REGULAR_KANJI,
    KEY_BREVITY,
    KEY_KANJI_USE,
    N_KEYS,
} Key;

typedef struct {
    Draft *draft;
    int keys[N_KEYS];
} Ranked;

static gboolean is_kanji(gunichar c)
{
    return g_unichar_get_script(c) == G_UNICODE_SCRIPT_HAN;
}

/* Kanji → the number of common headwords that hold it. The caller owns the table. */
static GHashTable *count_kanji(const GPtrArray *drafts)
{
    GHashTable *counts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < drafts->len; i++) {
        const EdictLine *line = ((const Draft *)drafts->pdata[i])->line;
        for (const char *p = line->headword; line->common && *p; p = g_utf8_next_char(p)) {
            gpointer c = GUINT_TO_POINTER(g_utf8_get_char(p));
            const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, c));
            g_hash_table_insert(counts, c, GINT_TO_POINTER(count + 1));
        }
    }
    return counts;
}

/* The count of the headword's rarest kanji, or -1 if it has none. */
static int kanji_use(const char *headword, GHashTable *counts)
{
    int least = G_MAXINT;
    for (const char *p = headword; *p; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);
        const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, GUINT_TO_POINTER(c)));
        if (is_kanji(c))
            least = MIN(least, count);
    }
    return least == G_MAXINT ? -1 : least;
}

static gboolean is_standard(const Juman *juman, const char *reading, const char *spelling)
{
    const JumanWord *word = juman_find(juman, reading, spelling);
    return word && word->standard;
}

/* JUMAN lists the na-adjective 不安 as 不安だ. */
static gboolean is_standard_quality(const Juman *juman, const Entry *entry)
{
    g_autofree char *reading = g_strconcat(entry->reading, "だ", NULL);
    g_autofree char *spelling = g_strconcat(entry->spelling, "だ", NULL);
    return is_standard(juman, reading, spelling);
}

static Ranked rank(Draft *draft, const Juman *juman, GHashTable *kanji_counts)
{
    const EdictLine *line = draft->line;
    const TagFlags first_sense = edict_line_sense(line, 0)->tags.flags;
    const gboolean standard =
        is_standard(juman, draft->entry->reading, line->headword) ||
        (first_sense & TAG_QUALITY && is_standard_quality(juman, draft->entry));
    return (Ranked){
        draft,
        {
            [KEY_COMMON] = line->common,
            [KEY_IN_USE] = !(first_sense & TAG_DISUSED),
            [KEY_STANDS_ALONE] = (first_sense & TAG_FREE_WORD) != 0,
            [KEY_STANDARD_SPELLING] = standard,
            [KEY_REGULAR_KANJI] = !(line->spelling_tags & TAG_ODD_KANJI),
            [KEY_BREVITY] = -(int)g_utf8_strlen(line->headword, -1),
            [KEY_KANJI_USE] = kanji_use(line->headword, kanji_counts),
        },
    };
}

static int compare_ranked(gconstpointer first, gconstpointer second)
{
    const Ranked *a = first;
    const Ranked *b = second;
    for (Key key = 0; key < N_KEYS; key++)
        if (a->keys[key] != b->keys[key])
            return b->keys[key] - a->keys[key];
    return 0;
}

void order_by_familiarity(GPtrArray *drafts, const Juman *juman)
{
    g_autoptr(GHashTable) kanji_counts = count_kanji(drafts);
    g_autoptr(GArray) ranked = g_array_sized_new(FALSE, FALSE, sizeof(Ranked), drafts->len);
    for (guint i = 0; i < drafts->len; i++) {
        const Ranked one = rank(drafts->pdata[i], juman, kanji_counts);
        g_array_append_val(ranked, one);
    }
    g_array_sort(ranked, compare_ranked);
    for (guint i = 0; i < drafts->len; i++)
        drafts->pdata[i] = g_array_index(ranked, Ranked, i).draft;
}

/* The lists of answers come first, then the words expected, then how well a word is known, then
 * whether it is common. A grim word must be better known than a clean one to come before it. */
static int standing(const Draft *draft, GHashTable *expected)
{
    const Entry *entry = draft->entry;
    const int listed = entry->tier >= TIER_EVERYDAY ? (int)entry->tier : 0;
    const int known = entry->rating == RATING_ADULT ? 0 : 1 + (int)entry->familiarity;
    const int is_clean = entry->rating == RATING_CLEAN;
    const int is_expected = g_hash_table_contains(expected, draft->line->name);
    return listed << 12 | is_expected << 8 | known << 4 | is_clean << 1 | draft->line->common;
}

typedef struct {
    Draft *draft;
    int standing;
} Standing;

static int compare_standing(gconstpointer first, gconstpointer second)
{
    return ((const Standing *)second)->standing - ((const Standing *)first)->standing;
}

gboolean order_by_standing(GPtrArray *drafts, const char *data_folder, GError **error)
{
    g_autofree char *path = g_build_filename(data_folder, "words", "expected.tsv", NULL);
    g_autoptr(GHashTable) expected = word_list_read(path, error);
    if (!expected)
        return FALSE;
    g_autoptr(GArray) sorted = g_array_sized_new(FALSE, FALSE, sizeof(Standing), drafts->len);
    for (guint i = 0; i < drafts->len; i++)
        g_array_append_vals(sorted,
                            &(Standing){drafts->pdata[i], standing(drafts->pdata[i], expected)}, 1);
    g_array_sort(sorted, compare_standing);
    for (guint i = 0; i < drafts->len; i++)
        drafts->pdata[i] = g_array_index(sorted, Standing, i).draft;
    return TRUE;
}
