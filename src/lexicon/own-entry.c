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

static gboolean is_hidden(const Entry *built_in, Audience audience)
{
    return built_in->rating == RATING_ADULT && audience == AUDIENCE_FAMILY;
}

/* A bare reading never stands for a hidden entry. */
static const Entry *find_kin(const Entry *own, const GPtrArray *homophones, Audience audience)
{
    const gboolean in_kana = is_in_kana(own);
    const Entry *kin = NULL;
    Kinship best = *own->meaning && is_ambiguous(homophones) ? KIN_BY_READING : KIN_NONE;
    for (guint i = 0; i < homophones->len; i++) {
        const Kinship each = kinship(own, in_kana, homophones->pdata[i]);
        if (each > best && (each > KIN_BY_READING || !is_hidden(homophones->pdata[i], audience))) {
            best = each;
            kin = homophones->pdata[i];
        }
    }
    return kin;
}

static Entry *blend(const Entry *own, const Entry *kin)
{
    const gboolean is_bare = !*own->meaning && g_str_equal(own->word, own->reading);
    Entry *entry = entry_new(own->reading, is_bare ? kin->word : own->word, kin->spelling,
                             *own->meaning ? own->meaning : kin->meaning);
    entry->themes = own->themes || own->own_themes ? own->themes : kin->themes;
    entry->own_themes = g_strdupv(own->own_themes);
    return entry;
}

/* Writing such a word another way does not make it clean. */
static Rating mildest_rating(const GPtrArray *homophones)
{
    Rating mildest = RATING_ADULT;
    for (guint i = 0; i < homophones->len; i++)
        mildest = MIN(mildest, ((const Entry *)homophones->pdata[i])->rating);
    return mildest;
}

static void make_own(Entry *entry, Rating rating)
{
    entry->own = TRUE;
    entry->rating = rating;
    entry->tier = rating == RATING_CLEAN ? TIER_COMMON : TIER_ANY;
}

/* The place of one of the own entries that share a reading. */
typedef struct Link {
    gpointer *place;
    const struct Link *next;
    Audience audience;
} Link;

static void meet_homophones(const GPtrArray *homophones, gpointer chain)
{
    for (const Link *link = chain; link; link = link->next) {
        g_autoptr(Entry) own = *link->place;
        const Entry *kin = find_kin(own, homophones, link->audience);
        /* A hidden entry lends its rating, and nothing that could be read. */
        const gboolean lends = kin && !is_hidden(kin, link->audience);
        *link->place = lends ? blend(own, kin) : entry_ref(own);
        make_own(*link->place, kin ? kin->rating : mildest_rating(homophones));
    }
}

void own_entries_adopt(GPtrArray *entries, const Lexicon *lexicon)
{
    g_autofree Link *links = g_new(Link, entries->len);
    g_autoptr(GHashTable) chains = g_hash_table_new(g_str_hash, g_str_equal);
    /* The keys of `chains` lie in entries that may be replaced. */
    g_autoptr(GPtrArray) held = entry_array_new();
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        make_own(entry, RATING_CLEAN);
        if (!lexicon_knows_word(lexicon, &entry->letters))
            continue;
        links[i] = (Link){&entries->pdata[i], g_hash_table_lookup(chains, entry->reading),
                          lexicon_audience(lexicon)};
        g_hash_table_insert(chains, entry->reading, &links[i]);
        g_ptr_array_add(held, entry_ref(entry));
    }
    lexicon_visit_readings(lexicon, chains, meet_homophones);
}
