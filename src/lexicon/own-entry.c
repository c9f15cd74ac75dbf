#include "own-entry.h"

#include "kana.h"

#include <string.h>

/* How surely a built-in entry is the one that the player means, least first. */
typedef enum {
    KIN_NONE,
    KIN_BY_READING,
    KIN_BY_WRITING,
    KIN_BY_MEANING,
    KIN_BY_BOTH,
} Kinship;

static gboolean is_in_kana(const Entry *entry)
{
    if (g_str_equal(entry->word, entry->reading))
        return TRUE;
    g_autofree char *hiragana = kana_has_kanji(entry->word) ? NULL : kana_to_hiragana(entry->word);
    return g_strcmp0(hiragana, entry->reading) == 0;
}

/* From the start of a word to the end of one: "rain" is not in "grain". */
static gboolean holds_phrase(const char *text, const char *phrase)
{
    for (const char *at = *phrase ? strstr(text, phrase) : NULL; at; at = strstr(at + 1, phrase))
        if ((at == text || !g_ascii_isalpha(at[-1])) && !g_ascii_isalpha(at[strlen(phrase)]))
            return TRUE;
    return FALSE;
}

static Kinship kinship(const Entry *own, gboolean in_kana, const Entry *built_in)
{
    const gboolean written_alike =
        g_str_equal(own->word, built_in->spelling) || g_str_equal(own->word, built_in->word);
    if (!written_alike && !in_kana)
        return KIN_NONE;
    if (written_alike && g_str_equal(own->meaning, built_in->meaning))
        return KIN_BY_BOTH;
    if (holds_phrase(built_in->meaning, own->meaning))
        return KIN_BY_MEANING;
    /* A bare reading is not a way of writing, so it says nothing for the rare word written so. */
    return written_alike && !g_str_equal(own->word, own->reading) ? KIN_BY_WRITING : KIN_BY_READING;
}

static gboolean is_ambiguous(const GPtrArray *homophones)
{
    if (homophones->len == 1)
        return FALSE;
    const Entry *first = homophones->pdata[0];
    const Entry *second = homophones->pdata[1];
    return first->tier < TIER_COMMON || second->tier >= TIER_COMMON;
}

static const Entry *find_kin(const Entry *own, const GPtrArray *homophones)
{
    const gboolean in_kana = is_in_kana(own);
    const Entry *kin = NULL;
    Kinship best = *own->meaning && is_ambiguous(homophones) ? KIN_BY_READING : KIN_NONE;
    for (guint i = 0; i < homophones->len; i++) {
        const Kinship each = kinship(own, in_kana, homophones->pdata[i]);
        if (each > best) {
            best = each;
            kin = homophones->pdata[i];
        }
    }
    return kin;
}

static void set_text(char **field, const char *text)
{
    if (g_str_equal(*field, text))
        return;
    g_free(*field);
    *field = g_strdup(text);
}

static void borrow(Entry *own, const Entry *kin)
{
    set_text(&own->spelling, kin->spelling);
    if (!*own->meaning && g_str_equal(own->word, own->reading))
        set_text(&own->word, kin->word);
    if (!*own->meaning)
        set_text(&own->meaning, kin->meaning);
    if (!own->themes && !own->own_themes)
        own->themes = kin->themes;
}

/* Writing such a word another way does not make it fit. */
static gboolean are_all_unfit(const GPtrArray *homophones)
{
    for (guint i = 0; i < homophones->len; i++)
        if (!((const Entry *)homophones->pdata[i])->unfit)
            return FALSE;
    return TRUE;
}

/* One of the own entries that share a reading. */
typedef struct Link {
    Entry *entry;
    const struct Link *next;
} Link;

static void meet_homophones(const GPtrArray *homophones, gpointer chain)
{
    for (const Link *link = chain; link; link = link->next) {
        Entry *own = link->entry;
        const Entry *kin = find_kin(own, homophones);
        if (kin)
            borrow(own, kin);
        own->unfit = kin ? kin->unfit : are_all_unfit(homophones);
        own->tier = own->unfit ? TIER_ANY : TIER_COMMON;
    }
}

void own_entries_adopt(GPtrArray *entries, const Lexicon *lexicon)
{
    const WordIndex *index = lexicon_index(lexicon);
    g_autofree Link *links = g_new(Link, entries->len);
    g_autoptr(GHashTable) chains = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        entry->own = TRUE;
        entry->tier = TIER_COMMON;
        if (!index->nodes[word_index_find(index, &entry->letters)].tier)
            continue;
        links[i] = (Link){entry, g_hash_table_lookup(chains, entry->reading)};
        g_hash_table_insert(chains, entry->reading, &links[i]);
    }
    lexicon_visit_readings(lexicon, chains, meet_homophones);
}
