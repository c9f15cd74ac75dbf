#include "search.h"

#include "romaji.h"

#include <string.h>

/* Hiragana of any length as letters, or NULL if it holds anything else. */
static char *fold(const char *hiragana)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *p = hiragana; *p; p = g_utf8_next_char(p)) {
        const Letter letter = letter_from_hiragana(g_utf8_get_char(p));
        if (!letter)
            return NULL;
        g_string_append(letters, letter_text(letter));
    }
    return letters->len ? g_strdup(letters->str) : NULL;
}

Query *query_new(const char *typed)
{
    Query *query = g_new(Query, 1);
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    query->text = g_strstrip(g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC));
    query->kana = g_strstrip(romaji_to_kana(valid, NULL));
    query->letters = fold(query->kana);
    return query;
}

void query_free(Query *query)
{
    g_free(query->text);
    g_free(query->kana);
    g_free(query->letters);
    g_free(query);
}

/* Whether the text before `at` ends a gloss, or is only the "to" of a verb. */
static gboolean starts_gloss(const char *meaning, const char *at)
{
    if (at - meaning >= 3 && strncmp(at - 3, "to ", 3) == 0)
        at -= 3;
    return at == meaning || (at - meaning >= 2 && strchr(",;", at[-2]) && at[-1] == ' ');
}

/* English matches from the start of a word: "cat" finds cats, and not education. */
static Relevance match_meaning(const char *meaning, const char *text)
{
    const gsize length = strlen(text);
    Relevance best = MATCH_NONE;
    for (const char *at = meaning; *at; at++) {
        if (g_ascii_tolower(*at) != g_ascii_tolower(*text) ||
            g_ascii_strncasecmp(at, text, length) != 0)
            continue;
        if (at > meaning && g_ascii_isalpha(at[-1]) && g_ascii_isalpha(*at))
            continue;
        const char *end = at + length;
        const gboolean ends_gloss = !*end || strchr(",;", *end) || g_str_has_prefix(end, " (");
        if (ends_gloss && starts_gloss(meaning, at))
            return at - meaning <= 3 ? MATCH_FIRST_GLOSS : MATCH_GLOSS;
        best = MIN(best, g_ascii_isalpha(*end) ? MATCH_PART : MATCH_WORD_OF_MEANING);
    }
    return best;
}

static Relevance match_part(const char *whole, const char *part, Relevance if_equal)
{
    const char *at = whole && part ? strstr(whole, part) : NULL;
    if (!at)
        return MATCH_NONE;
    if (at > whole)
        return MATCH_PART;
    return g_str_equal(whole, part) ? if_equal : MATCH_START;
}

/* An entry that fits a row is folded already, which spares most of the time that a search takes. */
static Relevance match_letters(const Entry *entry, const char *letters)
{
    if (!entry->letters.length) {
        g_autofree char *folded = fold(entry->reading);
        return match_part(folded, letters, MATCH_LETTERS);
    }
    char folded[WORD_MAX_LETTERS * sizeof "あ"];
    char *end = folded;
    for (int i = 0; i < entry->letters.length; i++)
        end = g_stpcpy(end, letter_text(entry->letters.at[i]));
    return match_part(folded, letters, MATCH_LETTERS);
}

Relevance query_match(const Query *query, const Entry *entry)
{
    if (!*query->text)
        return MATCH_NONE;
    if (g_str_equal(entry->reading, query->kana))
        return MATCH_READING;
    const Relevance by_letters = query->letters ? match_letters(entry, query->letters) : MATCH_NONE;
    const Relevance by_spelling = match_part(entry->spelling, query->text, MATCH_WRITTEN);
    const Relevance by_meaning = match_meaning(entry->meaning, query->text);
    return MIN(MIN(by_letters, by_spelling), by_meaning);
}

int search_rank(Relevance relevance, const Entry *entry)
{
    /* Entries of one reading already stand in the order shown in play. */
    const int obscurity = relevance <= MATCH_LETTERS ? 1 : 1 + TIER_BEGINNER - (int)entry->tier;
    return (int)relevance * (TIER_BEGINNER + 1) + (entry->own ? 0 : obscurity);
}

typedef struct {
    Entry *entry;
    int rank;
} Found;

/* The sort is stable, so equals stay in gojūon order. */
static int compare_found(gconstpointer a, gconstpointer b)
{
    return ((const Found *)a)->rank - ((const Found *)b)->rank;
}

static void consider(GArray *found, const Query *query, Entry *entry)
{
    const Relevance relevance = query_match(query, entry);
    const Found one = {entry, search_rank(relevance, entry)};
    if (relevance != MATCH_NONE)
        g_array_append_val(found, one);
}

GPtrArray *dictionary_search(const Dictionary *dictionary, const Query *query,
                             GCancellable *cancellable, GError **error)
{
    if (!*query->text)
        return entry_array_new();
    g_autoptr(GPtrArray) built_in =
        lexicon_scan(dictionary->lexicon, query->letters, query->text, cancellable, error);
    if (!built_in)
        return NULL;

    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Found));
    for (guint i = 0; i < dictionary->own_entries->len; i++)
        consider(found, query, dictionary->own_entries->pdata[i]);
    for (guint i = 0; i < built_in->len; i++)
        if (!dictionary_replaces(dictionary, built_in->pdata[i]))
            consider(found, query, built_in->pdata[i]);
    g_array_sort(found, compare_found);

    GPtrArray *entries = entry_array_new();
    for (guint i = 0; i < found->len; i++)
        g_ptr_array_add(entries, entry_ref(g_array_index(found, Found, i).entry));
    return entries;
}
