#include "romaji.h"

#include "kana.h"

#include <string.h>

#define VOWELS "aiueo"

enum {
    MAX_READINGS = 256
};

/* Consonants, and what they make with each of the vowels. Where several spell one kana, the first
 * is the one shown, so Hepburn stands first. */
static const struct {
    const char *consonants;
    const char *kana[sizeof VOWELS - 1];
} syllables[] = {
    /* clang-format off */
    {"",    {"あ", "い", "う", "え", "お"}},
    {"sh",  {"しゃ", "し", "しゅ", "しぇ", "しょ"}},
    {"ch",  {"ちゃ", "ち", "ちゅ", "ちぇ", "ちょ"}},
    {"ts",  {"つぁ", "つぃ", "つ", "つぇ", "つぉ"}},
    {"f",   {"ふぁ", "ふぃ", "ふ", "ふぇ", "ふぉ"}},
    {"j",   {"じゃ", "じ", "じゅ", "じぇ", "じょ"}},
    {"k",   {"か", "き", "く", "け", "こ"}},
    {"s",   {"さ", "し", "す", "せ", "そ"}},
    {"t",   {"た", "ち", "つ", "て", "と"}},
    {"n",   {"な", "に", "ぬ", "ね", "の"}},
    {"h",   {"は", "ひ", "ふ", "へ", "ほ"}},
    {"m",   {"ま", "み", "む", "め", "も"}},
    {"y",   {"や", "い", "ゆ", "いぇ", "よ"}},
    {"r",   {"ら", "り", "る", "れ", "ろ"}},
    {"w",   {"わ", "うぃ", "う", "うぇ", "を"}},
    {"g",   {"が", "ぎ", "ぐ", "げ", "ご"}},
    {"z",   {"ざ", "じ", "ず", "ぜ", "ぞ"}},
    {"d",   {"だ", "ぢ", "づ", "で", "ど"}},
    {"b",   {"ば", "び", "ぶ", "べ", "ぼ"}},
    {"p",   {"ぱ", "ぴ", "ぷ", "ぺ", "ぽ"}},
    {"v",   {"ゔぁ", "ゔぃ", "ゔ", "ゔぇ", "ゔぉ"}},
    {"c",   {"か", "し", "く", "せ", "こ"}},
    {"ky",  {"きゃ", "きぃ", "きゅ", "きぇ", "きょ"}},
    {"sy",  {"しゃ", "しぃ", "しゅ", "しぇ", "しょ"}},
    {"ty",  {"ちゃ", "ちぃ", "ちゅ", "ちぇ", "ちょ"}},
    {"cy",  {"ちゃ", "ちぃ", "ちゅ", "ちぇ", "ちょ"}},
    {"ny",  {"にゃ", "にぃ", "にゅ", "にぇ", "にょ"}},
    {"hy",  {"ひゃ", "ひぃ", "ひゅ", "ひぇ", "ひょ"}},
    {"my",  {"みゃ", "みぃ", "みゅ", "みぇ", "みょ"}},
    {"ry",  {"りゃ", "りぃ", "りゅ", "りぇ", "りょ"}},
    {"gy",  {"ぎゃ", "ぎぃ", "ぎゅ", "ぎぇ", "ぎょ"}},
    {"zy",  {"じゃ", "じぃ", "じゅ", "じぇ", "じょ"}},
    {"jy",  {"じゃ", "じぃ", "じゅ", "じぇ", "じょ"}},
    {"dy",  {"ぢゃ", "ぢぃ", "ぢゅ", "ぢぇ", "ぢょ"}},
    {"by",  {"びゃ", "びぃ", "びゅ", "びぇ", "びょ"}},
    {"py",  {"ぴゃ", "ぴぃ", "ぴゅ", "ぴぇ", "ぴょ"}},
    {"fy",  {"ふゃ", "ふぃ", "ふゅ", "ふぇ", "ふょ"}},
    {"vy",  {"ゔゃ", "ゔぃ", "ゔゅ", "ゔぇ", "ゔょ"}},
    {"th",  {"てゃ", "てぃ", "てゅ", "てぇ", "てょ"}},
    {"dh",  {"でゃ", "でぃ", "でゅ", "でぇ", "でょ"}},
    {"tw",  {"とぁ", "とぃ", "とぅ", "とぇ", "とぉ"}},
    {"dw",  {"どぁ", "どぃ", "どぅ", "どぇ", "どぉ"}},
    {"kw",  {"くぁ", "くぃ", "くぅ", "くぇ", "くぉ"}},
    {"gw",  {"ぐぁ", "ぐぃ", "ぐぅ", "ぐぇ", "ぐぉ"}},
    {"q",   {"くぁ", "くぃ", "く", "くぇ", "くぉ"}},
    {"wh",  {"うぁ", "うぃ", "う", "うぇ", "うぉ"}},
    {"wy",  {NULL, "ゐ", NULL, "ゑ", NULL}},
    {"x",   {"ぁ", "ぃ", "ぅ", "ぇ", "ぉ"}},
    {"l",   {"ぁ", "ぃ", "ぅ", "ぇ", "ぉ"}},
    {"xy",  {"ゃ", "ぃ", "ゅ", "ぇ", "ょ"}},
    {"ly",  {"ゃ", "ぃ", "ゅ", "ぇ", "ょ"}},
    {"xt",  {NULL, NULL, "っ"}},
    {"lt",  {NULL, NULL, "っ"}},
    {"xts", {NULL, NULL, "っ"}},
    {"lts", {NULL, NULL, "っ"}},
    {"xw",  {"ゎ"}},
    {"lw",  {"ゎ"}},
    {"xk",  {"ゕ", NULL, NULL, "ゖ"}},
    {"lk",  {"ゕ", NULL, NULL, "ゖ"}},
    /* clang-format on */
};

static const struct {
    const char *keys;
    const char *kana;
} others[] = {{"nn", "ん"}, {"n'", "ん"}, {"n’", "ん"}, {"xn", "ん"}, {"-", "ー"}};

/* Kana whose usual spelling is not the keys that type them. */
static const struct {
    const char *kana;
    const char *romaji;
} sounds[] = {{"てぃ", "ti"}, {"でぃ", "di"}, {"とぅ", "tu"}, {"うぉ", "wo"}, {"ぢゃ", "ja"},
              {"ぢゅ", "ju"}, {"ぢょ", "jo"}, {"ぢ", "ji"},   {"づ", "zu"},   {"ん", "n"}};

/* What Hepburn may mean by keys that an input method reads otherwise. */
static const struct {
    const char *after; /* the keys of which one comes before, or NULL for any or none */
    const char *keys;
    const char *before; /* the keys of which one comes next, or NULL for any or none */
    const char *kana;
} variants[] = {
    {VOWELS "-", "n", VOWELS "yn", "ん"},
    {VOWELS "-", "m", "bpm", "ん"},
    {"a", "a", NULL, "ー"},
    {"ie", "i", NULL, "ー"},
    {"uo", "u", NULL, "ー"},
    {"e", "e", NULL, "ー"},
    {"e", "e", NULL, "い"},
    {"o", "o", NULL, "ー"},
    {"o", "o", NULL, "う"},
    {VOWELS "n", "wa", NULL, "は"},
    {NULL, "zu", NULL, "づ"},
    {NULL, "dzu", NULL, "づ"},
    {NULL, "ji", NULL, "ぢ"},
    {NULL, "ja", NULL, "ぢゃ"},
    {NULL, "ju", NULL, "ぢゅ"},
    {NULL, "jo", NULL, "ぢょ"},
    {NULL, "ti", NULL, "てぃ"},
    {NULL, "di", NULL, "でぃ"},
    {NULL, "tu", NULL, "とぅ"},
    {NULL, "du", NULL, "どぅ"},
    {NULL, "wo", NULL, "うぉ"},
};

/* Appends the kana that `keys` start with, and returns how many bytes spelt it; 0 if none. */
static gsize take_kana(const char *keys, GString *kana)
{
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        if (g_str_has_prefix(keys, others[i].keys)) {
            g_string_append(kana, others[i].kana);
            return strlen(others[i].keys);
        }
    }
    for (gsize i = 0; i < G_N_ELEMENTS(syllables); i++) {
        const gsize length = strlen(syllables[i].consonants);
        if (!g_str_has_prefix(keys, syllables[i].consonants) || !keys[length])
            continue;
        const char *vowel = strchr(VOWELS, keys[length]);
        const char *made = vowel ? syllables[i].kana[vowel - VOWELS] : NULL;
        if (made) {
            g_string_append(kana, made);
            return length + 1;
        }
    }
    const gboolean doubled = keys[0] == keys[1] || g_str_has_prefix(keys, "tch");
    if (doubled && g_ascii_islower(keys[0])) {
        g_string_append(kana, "っ");
        return 1;
    }
    return 0;
}

static gboolean is_unfinished(const char *keys)
{
    for (gsize i = 0; i < G_N_ELEMENTS(syllables); i++)
        if (g_str_has_prefix(syllables[i].consonants, keys))
            return TRUE;
    return g_str_equal(keys, "tc");
}

/* In lower case and narrow, with a long vowel (ō, ô) doubled. */
static char *plain_keys(const char *keys)
{
    g_autofree char *narrow = kana_to_hiragana(keys);
    GString *plain = g_string_new(NULL);
    for (const char *p = narrow; *p; p = g_utf8_next_char(p)) {
        const gunichar c = g_unichar_tolower(g_utf8_get_char(p));
        gunichar base = 0;
        gunichar mark = 0;
        if (g_unichar_decompose(c, &base, &mark) && (mark == U'\u0304' || mark == U'\u0302') &&
            base < 0x80)
            g_string_append_printf(plain, "%c%c", (char)base, (char)base);
        else
            g_string_append_unichar(plain, c);
    }
    return g_string_free(plain, FALSE);
}

/* Appends what an input method makes of the first keys, and returns how many bytes it used. */
static gsize take_usual(const char *keys, GString *kana)
{
    const gsize taken = take_kana(keys, kana);
    if (!taken && *keys == 'n')
        g_string_append(kana, "ん");
    else if (!taken)
        g_string_append_c(kana, *keys);
    return MAX(taken, 1);
}

char *romaji_to_kana(const char *keys, char **pending)
{
    g_autofree char *plain = plain_keys(keys);
    GString *kana = g_string_new(NULL);
    const char *p = plain;
    while (*p && !(pending && is_unfinished(p)))
        p += take_usual(p, kana);
    if (pending)
        *pending = g_strdup(p);
    return g_string_free(kana, FALSE);
}

typedef struct {
    const char *keys;
    gboolean finished;
    GString *kana; /* of the keys read so far */
    GArray *readings;
} Reader;

static gboolean is_one_of(char key, const char *keys)
{
    return !keys || (key && strchr(keys, key));
}

static void read_from(Reader *reader, const char *p)
{
    const gsize length = reader->kana->len;
    if (!*p || (!reader->finished && is_unfinished(p))) {
        RomajiReading reading = {g_strdup(reader->kana->str)};
        g_strlcpy(reading.pending, p, sizeof reading.pending);
        g_array_append_val(reader->readings, reading);
        return;
    }
    read_from(reader, p + take_usual(p, reader->kana));
    for (gsize i = 0; i < G_N_ELEMENTS(variants) && reader->readings->len < MAX_READINGS; i++) {
        if (!g_str_has_prefix(p, variants[i].keys))
            continue;
        const char *rest = p + strlen(variants[i].keys);
        if (is_one_of(*rest, variants[i].before) &&
            is_one_of(p > reader->keys ? p[-1] : '\0', variants[i].after)) {
            g_string_append(g_string_truncate(reader->kana, length), variants[i].kana);
            read_from(reader, rest);
        }
    }
}

static void reading_clear(gpointer reading)
{
    g_free(((RomajiReading *)reading)->kana);
}

GArray *romaji_readings(const char *keys, gboolean finished)
{
    g_return_val_if_fail(strlen(keys) <= ROMAJI_MAX_BYTES, NULL);
    g_autofree char *plain = plain_keys(keys);
    g_autoptr(GString) kana = g_string_new(NULL);
    Reader reader = {plain, finished, kana, g_array_new(FALSE, FALSE, sizeof(RomajiReading))};
    g_array_set_clear_func(reader.readings, reading_clear);
    read_from(&reader, plain);
    return reader.readings;
}

/* Appends the spelling of the longest syllable that `kana` starts with, and returns its bytes. */
static gsize spell_syllable(const char *kana, GString *romaji)
{
    for (gsize i = 0; i < G_N_ELEMENTS(sounds); i++) {
        if (g_str_has_prefix(kana, sounds[i].kana)) {
            g_string_append(romaji, sounds[i].romaji);
            return strlen(sounds[i].kana);
        }
    }
    gsize longest = 0;
    const char *consonants = NULL;
    char vowel = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(syllables); i++) {
        for (gsize v = 0; v < G_N_ELEMENTS(syllables[i].kana); v++) {
            const char *made = syllables[i].kana[v];
            if (made && strlen(made) > longest && g_str_has_prefix(kana, made)) {
                longest = strlen(made);
                consonants = syllables[i].consonants;
                vowel = VOWELS[v];
            }
        }
    }
    if (!consonants) {
        g_string_append_c(romaji, *kana);
        return 1;
    }
    g_string_append_printf(romaji, "%s%c", consonants + (*consonants == 'x'), vowel);
    return longest;
}

char *romaji_from_kana(const char *hiragana)
{
    GString *romaji = g_string_new(NULL);
    gboolean after_small_tsu = FALSE;
    gboolean after_n = FALSE;

    for (const char *p = hiragana; *p;) {
        const gsize start = romaji->len;
        const gboolean is_small_tsu = g_str_has_prefix(p, "っ");
        const gboolean is_n = g_str_has_prefix(p, "ん");
        if (is_small_tsu) {
            p = g_utf8_next_char(p);
        } else if (g_str_has_prefix(p, "ー")) {
            const gboolean after_letter = start && g_ascii_isalpha(romaji->str[start - 1]);
            g_string_append_c(romaji, after_letter ? romaji->str[start - 1] : '-');
            p = g_utf8_next_char(p);
        } else {
            p += spell_syllable(p, romaji);
            const char first = romaji->str[start];
            if (after_small_tsu && g_ascii_isalpha(first))
                g_string_insert_c(romaji, (gssize)start, first == 'c' ? 't' : first);
            else if (after_n && strchr(VOWELS "y", first))
                g_string_insert_c(romaji, (gssize)start, '\'');
        }
        after_small_tsu = is_small_tsu;
        after_n = is_n;
    }
    return g_string_free(romaji, FALSE);
}
