#include "entry.h"

#include "collation.h"
#include "kana.h"

#include <string.h>

enum {
    GIST_MAX_CHARACTERS = 40
};

enum {
    KANA_FIRST = U'ぁ',
    KANA_LAST = U'ー',
};

static gpointer tabulate_letters(G_GNUC_UNUSED gpointer unused)
{
    static Letter table[KANA_LAST - KANA_FIRST + 1];
    for (gunichar c = KANA_FIRST; c <= KANA_LAST; c++)
        table[c - KANA_FIRST] = letter_from_hiragana(c);
    return table;
}

/* A reading is hiragana already, so this skips the normalising that letters_fold() begins with,
 * which would be most of the time taken to load a large dictionary. */
static Letters fold_reading(const char *reading)
{
    static GOnce once = G_ONCE_INIT;
    const Letter *table = g_once(&once, tabulate_letters, NULL);
    Letters letters = {0};
    for (const char *p = reading; *p; p = g_utf8_next_char(p)) {
        const gunichar c = g_utf8_get_char(p);
        const Letter letter = c >= KANA_FIRST && c <= KANA_LAST ? table[c - KANA_FIRST] : NO_LETTER;
        if (!letter || letters.length == WORD_MAX_LETTERS)
            return (Letters){0};
        letters.at[letters.length++] = letter;
    }
    return letters.length >= WORD_MIN_LETTERS ? letters : (Letters){0};
}

/* Copies text to `*room`, and moves that past it. */
static char *put_text(char **room, const char *text)
{
    char *copy = *room;
    *room = g_stpcpy(copy, text) + 1;
    return copy;
}

/* The text follows the entry in one block: dictionaries are made of entries by the 100,000. */
Entry *entry_new(const char *reading, const char *word, const char *spelling, const char *meaning)
{
    const gsize text_size = strlen(reading) + strlen(word) + strlen(spelling) + strlen(meaning) + 4;
    Entry *entry = g_atomic_rc_box_alloc0(sizeof(Entry) + text_size);
    char *room = (char *)(entry + 1);
    entry->reading = put_text(&room, reading);
    entry->word = put_text(&room, word);
    entry->spelling = put_text(&room, spelling);
    entry->meaning = put_text(&room, meaning);
    entry->tier = TIER_ANY;
    entry->letters = fold_reading(reading);
    return entry;
}

Entry *entry_ref(Entry *entry)
{
    return g_atomic_rc_box_acquire(entry);
}

static void entry_clear(gpointer data)
{
    g_strfreev(((Entry *)data)->own_themes);
}

void entry_unref(Entry *entry)
{
    g_atomic_rc_box_release_full(entry, entry_clear);
}

GPtrArray *entry_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)entry_unref);
}

guint entry_hash(gconstpointer entry)
{
    return g_str_hash(((const Entry *)entry)->reading) * 31 +
           g_str_hash(((const Entry *)entry)->spelling);
}

gboolean entry_equal(gconstpointer first, gconstpointer second)
{
    const Entry *a = first;
    const Entry *b = second;
    return g_str_equal(a->reading, b->reading) && g_str_equal(a->spelling, b->spelling);
}

void entry_set_themes(Entry *entry, const char *const *ids)
{
    guint n_own = 0;
    entry->themes = 0;
    g_clear_pointer(&entry->own_themes, g_strfreev);
    for (; *ids; ids++) {
        Theme theme = 0;
        if (theme_from_id(*ids, &theme)) {
            entry->themes |= THEME_BIT(theme);
            continue;
        }
        if (!entry->own_themes)
            entry->own_themes = g_new0(char *, g_strv_length((GStrv)ids) + 1);
        entry->own_themes[n_own++] = g_strdup(*ids);
    }
}

GStrv entry_theme_ids(const Entry *entry)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (Theme theme = 0; theme < N_THEMES; theme++)
        if (entry->themes & THEME_BIT(theme))
            g_strv_builder_add(ids, theme_id(theme));
    if (entry->own_themes)
        g_strv_builder_addv(ids, (const char **)entry->own_themes);
    return g_strv_builder_end(ids);
}

gboolean entry_has_theme(const Entry *entry, const char *id)
{
    Theme theme = 0;
    if (theme_from_id(id, &theme))
        return (entry->themes & THEME_BIT(theme)) != 0;
    return entry->own_themes && g_strv_contains((const char *const *)entry->own_themes, id);
}

static char *first_sense(const char *meaning, gboolean with_brackets)
{
    GString *sense = g_string_new(NULL);
    int depth = 0;
    for (const char *p = meaning; *p && *p != '\n' && (depth || *p != ';'); p++) {
        depth += *p == '(';
        const gboolean after_space = sense->len && sense->str[sense->len - 1] == ' ';
        if (with_brackets || !depth) {
            if (after_space && strchr(" ,", *p))
                g_string_truncate(sense, sense->len - 1);
            g_string_append_c(sense, *p);
        }
        depth -= depth && *p == ')';
    }
    return g_strstrip(g_string_free(sense, FALSE));
}

/* What two spellings of an English gloss have in common: colour and color, tyre and tire. */
static char *outline_of(const char *gloss)
{
    GString *outline = g_string_new(NULL);
    for (const char *p = gloss; *p; p++) {
        const char c = *p == 'z' ? 's' : g_ascii_tolower(*p);
        if (p == gloss || (!strchr("aeiouy -", c) && c != outline->str[outline->len - 1]))
            g_string_append_c(outline, c);
    }
    return g_string_free(outline, FALSE);
}

static char *without_respellings(const char *sense)
{
    g_auto(GStrv) glosses = g_strsplit(sense, ", ", -1);
    g_autoptr(GHashTable) outlines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GString *kept = g_string_new(NULL);
    for (GStrv gloss = glosses; *gloss; gloss++)
        if (g_hash_table_add(outlines, outline_of(*gloss)))
            g_string_append_printf(kept, "%s%s", gloss == glosses ? "" : ", ", *gloss);
    return g_string_free(kept, FALSE);
}

char *entry_gist(const Entry *entry)
{
    g_autofree char *bare = first_sense(entry->meaning, FALSE);
    g_autofree char *gist = *bare ? without_respellings(bare) : first_sense(entry->meaning, TRUE);
    if (g_utf8_strlen(gist, -1) <= GIST_MAX_CHARACTERS)
        return g_steal_pointer(&gist);

    /* Whole glosses if any fit, else whole words, else as much as there is room for. */
    const gssize room = g_utf8_offset_to_pointer(gist, GIST_MAX_CHARACTERS - 1) - gist;
    const char *comma = g_strrstr_len(gist, room + 2, ", ");
    if (comma)
        return g_strndup(gist, comma - gist);
    const char *space = g_strrstr_len(gist, room, " ");
    return g_strdup_printf("%.*s…", (int)(space ? space - gist : room), gist);
}

const char *entry_kana(const Entry *entry)
{
    g_autofree char *hiragana = kana_to_hiragana(entry->word);
    return g_str_equal(hiragana, entry->reading) ? entry->word : entry->reading;
}

const char *entry_kanji(const Entry *entry)
{
    return g_str_equal(entry->spelling, entry_kana(entry)) ? "" : entry->spelling;
}

typedef struct {
    GBytes *key;
    Entry *entry;
} Keyed;

static int compare_keyed(gconstpointer a, gconstpointer b)
{
    return g_bytes_compare(((const Keyed *)a)->key, ((const Keyed *)b)->key);
}

void entries_sort(GPtrArray *entries)
{
    g_autoptr(GArray) sorted = g_array_sized_new(FALSE, FALSE, sizeof(Keyed), entries->len);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        const Keyed keyed = {collation_key(entry->reading), entry};
        g_array_append_val(sorted, keyed);
    }
    g_array_sort(sorted, compare_keyed);
    for (guint i = 0; i < entries->len; i++) {
        entries->pdata[i] = g_array_index(sorted, Keyed, i).entry;
        g_bytes_unref(g_array_index(sorted, Keyed, i).key);
    }
}
