#include "word-form.h"

#include "answers.h"
#include "romaji.h"
#include "word-reading.h"

#include <glib/gi18n.h>
#include <string.h>

WordRow *word_form_row(const char *reading, const char *word, const char *meaning,
                       const char *themes, GError **error)
{
    /* Kana are left as typed, since katakana also give the written form. */
    g_autofree char *kana = romaji_to_kana(reading, NULL);
    const gboolean is_romaji = !word_reading_is_usable(reading) && word_reading_is_usable(kana);
    return word_row_new(is_romaji ? kana : reading, word, meaning, themes, error);
}

/* Names an entry, as in "猫 (cat)". */
static char *cite(const Entry *entry)
{
    g_autofree char *gist = entry_gist(entry);
    return *gist ? g_strdup_printf("%s (%s)", entry->word, gist) : g_strdup(entry->word);
}

static char *remark_on_conjugation(const Dictionary *dictionary, const Entry *entry)
{
    g_autoptr(Entry) plain = dictionary_lookup(dictionary, &entry->letters).tier
                                 ? NULL
                                 : dictionary_form_of(dictionary, entry->reading);
    if (!plain)
        return NULL;
    g_autofree char *cited = cite(plain);
    /* Translators: as in "たべた looks like a form of たべる, 食べる (to eat)." */
    return g_strdup_printf(_("%s looks like a form of %s, %s. The game counts words in their "
                             "dictionary form, but you may add this one too."),
                           entry->reading, plain->reading, cited);
}

char *word_form_remark(const OwnWords *words, const WordRow *row, const Entry *edited)
{
    g_autoptr(Entry) entry = own_entry_of(row, words->dictionary->lexicon);
    if (answer_obstacle(entry) != OBSTACLE_NONE)
        return g_strdup(obstacle_describe(answer_obstacle(entry)));
    if (edited && entry_equal(edited, entry))
        return NULL;

    g_autoptr(Entry) known = dictionary_find(words->dictionary, entry->reading, entry->spelling);
    if (!known)
        return remark_on_conjugation(words->dictionary, entry);
    g_autofree char *cited = cite(known);
    if (known->own)
        return g_strdup_printf(_("%s is one of your words already."), cited);
    return g_strdup_printf(_("The dictionary has %s, and fills in whatever you leave blank."),
                           cited);
}

/* A stem's last letters, as they are played, and the dictionary form's. */
typedef struct {
    const char *stem;
    const char *plain;
} Shift;

static const Shift before_masu[] = {
    {"", "る"},   {"い", "う"}, {"き", "く"}, {"ぎ", "ぐ"},   {"し", "す"}, {"ち", "つ"},
    {"に", "ぬ"}, {"び", "ぶ"}, {"み", "む"}, {"し", "する"}, {"り", "る"}, {NULL},
};
static const Shift before_nai[] = {
    {"", "る"},     {"わ", "う"}, {"か", "く"}, {"が", "ぐ"}, {"さ", "す"},
    {"た", "つ"},   {"な", "ぬ"}, {"ば", "ぶ"}, {"ま", "む"}, {"ら", "る"},
    {"し", "する"}, {"く", "い"}, {NULL},
};
static const Shift before_ta[] = {
    {"", "る"},   {"つ", "う"},   {"つ", "つ"},   {"つ", "る"}, {"い", "く"},
    {"し", "す"}, {"し", "する"}, {"かつ", "い"}, {"く", "い"}, {NULL},
};
static const Shift before_da[] = {{"ん", "む"}, {"ん", "ぶ"}, {"ん", "ぬ"}, {"い", "ぐ"}, {NULL}};

static const struct {
    const char *ending;
    const Shift *shifts;
} conjugations[] = {
    {"ます", before_masu}, {"ました", before_masu},  {"ません", before_masu}, {"たい", before_masu},
    {"ない", before_nai},  {"なかつた", before_nai}, {"た", before_ta},       {"て", before_ta},
    {"だ", before_da},     {"で", before_da},
};

/* The lexicon has no parts of speech, but these show in the meaning and the spelling. */
static gboolean conjugates(const Entry *entry)
{
    if (g_str_has_suffix(entry->reading, "い"))
        return g_str_has_suffix(entry->spelling, "い");
    g_autofree char *gist = entry_gist(entry);
    return g_str_has_prefix(gist, "to ");
}

static void try_shift(const Dictionary *dictionary, const char *stem, const Shift *shift,
                      Entry **best)
{
    if (!g_str_has_suffix(stem, shift->stem))
        return;
    g_autofree char *plain =
        g_strdup_printf("%.*s%s", (int)(strlen(stem) - strlen(shift->stem)), stem, shift->plain);
    Letters letters;
    if (!letters_fold(plain, &letters))
        return;
    g_autoptr(GPtrArray) entries = dictionary_homophones(dictionary, &letters);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        if (entry->tier > (*best ? (*best)->tier : TIER_ANY) && conjugates(entry)) {
            g_clear_pointer(best, entry_unref);
            *best = entry_ref(entry);
        }
    }
}

Entry *dictionary_form_of(const Dictionary *dictionary, const char *kana)
{
    Letters letters;
    if (!letters_fold(kana, &letters))
        return NULL;
    g_autofree char *played = letters_to_string(&letters);
    Entry *best = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(conjugations); i++) {
        const char *ending = conjugations[i].ending;
        if (!g_str_has_suffix(played, ending))
            continue;
        g_autofree char *stem = g_strndup(played, strlen(played) - strlen(ending));
        for (const Shift *shift = conjugations[i].shifts; shift->stem; shift++)
            try_shift(dictionary, stem, shift, &best);
    }
    return best;
}
