#include "juman.h"

#include "kana.h"
#include "letter.h"
#include "lines.h"
#include "word-list.h"

#include <string.h>

static const char place_name[] = "(名詞 (地名";
static const char any_spelling[] = "*";

struct Juman {
    GHashTable *words;     /* name → JumanWord */
    GHashTable *spellings; /* a set, which spares most of the search for a compound's head */
};

static void word_free(gpointer data)
{
    JumanWord *word = data;
    g_ptr_array_unref(word->categories);
    g_ptr_array_unref(word->domains);
    g_free(word);
}

static JumanWord *ensure_word(Juman *juman, const char *reading, const char *spelling)
{
    g_autofree char *name = word_name(reading, spelling);
    JumanWord *word = g_hash_table_lookup(juman->words, name);
    if (word)
        return word;
    word = g_new0(JumanWord, 1);
    word->categories = g_ptr_array_new_with_free_func(g_free);
    word->domains = g_ptr_array_new_with_free_func(g_free);
    g_hash_table_insert(juman->words, g_steal_pointer(&name), word);
    g_hash_table_add(juman->spellings, g_strdup(spelling));
    return word;
}

/* The text after `label`, up to any byte of `ends`; "" if there is none. The caller owns it. */
static char *value_of(const char *line, const char *label, const char *ends)
{
    const char *at = strstr(line, label);
    const char *value = at ? at + strlen(label) : "";
    return g_strndup(value, strcspn(value, ends));
}

static void add_values(GPtrArray *values, const char *line, const char *label)
{
    g_autofree char *joined = value_of(line, label, " \"");
    g_auto(GStrv) parts = g_strsplit_set(joined, ";:", -1);
    for (GStrv part = parts; *part; part++)
        g_ptr_array_add(values, g_strdup(*part));
}

/* What stands in (見出し語 猫 ネコ (ねこ 1.6)), costs and blanks included. The caller owns it. */
static GStrv spellings_of(const char *line)
{
    g_autofree char *text = value_of(line, "(見出し語 ", "\"");
    int depth = 0;
    char *end = text;
    for (; *end && (depth > 0 || *end != ')'); end++)
        depth += (*end == '(') - (*end == ')');
    *end = '\0';
    return g_strsplit_set(text, " ()", -1);
}

static void add_classes(JumanWord *word, const char *line)
{
    if (!g_str_has_prefix(line, place_name)) {
        add_values(word->categories, line, "カテゴリ:");
        add_values(word->domains, line, "ドメイン:");
    } else if (!word->categories->len) {
        g_ptr_array_add(word->categories, g_strdup("地名"));
    }
}

/* (名詞 (普通名詞 ((読み ねこ)(見出し語 猫 ネコ)(意味情報 "代表表記:猫/ねこ カテゴリ:動物")))) */
static void add_line(Juman *juman, const char *line)
{
    g_autofree char *kana = value_of(line, "(読み ", ")");
    g_autofree char *reading = kana_to_hiragana(kana);
    g_autofree char *standard = value_of(line, "代表表記:", "/");
    g_auto(GStrv) spellings = spellings_of(line);

    for (GStrv spelling = spellings; *spelling; spelling++) {
        /* Any word may be written in kana, and タイ the tie must not pass for 鯛 the fish. */
        const gboolean is_standard = **spelling && g_str_equal(*spelling, standard);
        if (is_standard || kana_has_kanji(*spelling)) {
            JumanWord *word = ensure_word(juman, reading, *spelling);
            word->standard |= is_standard;
            add_classes(word, line);
        }
    }
    add_classes(ensure_word(juman, reading, any_spelling), line);
}

static gboolean take_word(char *line, gpointer juman, G_GNUC_UNUSED GError **error)
{
    if (*line == '(')
        add_line(juman, line);
    return TRUE;
}

static gboolean take_place(char *line, gpointer juman, G_GNUC_UNUSED GError **error)
{
    if (g_str_has_prefix(line, place_name))
        add_line(juman, line);
    return TRUE;
}

Juman *juman_read(const char *folder, GError **error)
{
    g_autofree char *words = g_build_filename(folder, "ContentW.dic", NULL);
    g_autofree char *names = g_build_filename(folder, "Noun.koyuu.dic", NULL);

    g_autoptr(Juman) juman = g_new(Juman, 1);
    juman->words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, word_free);
    juman->spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!lines_read(words, "UTF-8", take_word, juman, error) ||
        !lines_read(names, "UTF-8", take_place, juman, error))
        return NULL;
    return g_steal_pointer(&juman);
}

void juman_free(Juman *juman)
{
    g_hash_table_unref(juman->words);
    g_hash_table_unref(juman->spellings);
    g_free(juman);
}

const JumanWord *juman_find(const Juman *juman, const char *reading, const char *spelling)
{
    g_autofree char *name = word_name(reading, spelling);
    return g_hash_table_lookup(juman->words, name);
}

const JumanWord *juman_find_noun(const Juman *juman, const char *reading, const char *spelling)
{
    const JumanWord *word = juman_find(juman, reading, spelling ? spelling : any_spelling);
    return word && word->categories->len ? word : NULL;
}

/* A head may be voiced in its compound: かさ in あまがさ. */
static const JumanWord *find_noun_ending(const Juman *juman, const char *reading,
                                         const char *spelling)
{
    const JumanWord *word = NULL;
    for (const char *tail = g_utf8_next_char(reading); *tail && !word;
         tail = g_utf8_next_char(tail)) {
        const Letter plain = letter_family(letter_from_hiragana(g_utf8_get_char(tail)));
        g_autofree char *unvoiced = g_strconcat(letter_text(plain), g_utf8_next_char(tail), NULL);
        word = juman_find_noun(juman, tail, spelling);
        word = word ? word : juman_find_noun(juman, unvoiced, spelling);
    }
    return word;
}

const JumanWord *juman_find_head(const Juman *juman, const char *reading, const char *spelling)
{
    const JumanWord *head = NULL;
    for (const char *tail = g_utf8_next_char(spelling); *tail && !head;
         tail = g_utf8_next_char(tail)) {
        /* Two kana are too little to go by: パン ends チノパン. */
        const gboolean telling = kana_has_kanji(tail) || g_utf8_strlen(tail, -1) > 2;
        if (telling && g_hash_table_contains(juman->spellings, tail))
            head = find_noun_ending(juman, reading, tail);
    }
    return head;
}
