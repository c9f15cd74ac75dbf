#include "dictionary-form.h"

#include <string.h>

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
