#include "weakness.h"

#include "errors.h"
#include "kana.h"

#include <glib/gi18n.h>

static gboolean parse_theme(const char *id, const GPtrArray *own_entries, Weakness *weakness,
                            GError **error)
{
    if (theme_from_id(id, &weakness->theme))
        return TRUE;
    if (entries_have_own_theme(own_entries, id)) {
        *weakness = (Weakness){.kind = WEAK_TO_OWN_THEME, .text = g_intern_string(id)};
        return TRUE;
    }
    g_autoptr(GString) known = g_string_new(NULL);
    for (Theme theme = 0; theme < N_THEMES; theme++)
        g_string_append_printf(known, theme ? ", %s" : "%s", theme_id(theme));
    return fail(error, _("“%s” is not a theme; the built-in ones are %s"), id, known->str);
}

static gboolean parse_length(const char *number, Weakness *weakness, GError **error)
{
    guint64 length = 0;
    if (!g_ascii_string_to_unsigned(number, 10, WORD_MIN_LETTERS, WORD_MAX_LETTERS, &length, NULL))
        return fail(error, _("length must be from 2 to 7, not “%s”"), number);
    *weakness = (Weakness){.kind = WEAK_TO_LENGTH, .length = (int)length};
    return TRUE;
}

static gboolean parse_word(const char *word, Weakness *weakness, GError **error)
{
    if (!letters_fold(word, &weakness->word))
        return fail(error, _("word must be 2 to 7 kana, not “%s”"), word);
    g_autofree char *reading = kana_to_hiragana(word);
    weakness->kind = WEAK_TO_WORD;
    weakness->text = g_intern_string(reading);
    return TRUE;
}

static char *normalise(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *narrow = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    return g_strstrip(g_utf8_strdown(narrow, -1));
}

gboolean weakness_parse(const char *text, const GPtrArray *own_entries, Weakness *weakness,
                        GError **error)
{
    g_return_val_if_fail(text, FALSE);
    g_return_val_if_fail(!error || !*error, FALSE);
    g_autofree char *normal = normalise(text);
    g_auto(GStrv) parts = g_strsplit(normal, ":", 2);
    const gboolean is_pair = parts[0] && parts[1];
    const char *kind = is_pair ? g_strstrip(parts[0]) : "";
    *weakness = (Weakness){.kind = WEAK_TO_THEME};

    if (g_str_equal(kind, "theme"))
        return parse_theme(g_strstrip(parts[1]), own_entries, weakness, error);
    if (g_str_equal(kind, "length"))
        return parse_length(g_strstrip(parts[1]), weakness, error);
    if (g_str_equal(kind, "word"))
        return parse_word(g_strstrip(parts[1]), weakness, error);
    return fail(error, _("“%s” is not a weakness; write theme:food, length:5 or word:ねこ"),
                normal);
}

gboolean weaknesses_parse(const char *text, const GPtrArray *own_entries, Weaknesses *weaknesses,
                          GError **error)
{
    g_return_val_if_fail(text, FALSE);
    g_return_val_if_fail(!error || !*error, FALSE);
    g_autofree char *normal = normalise(text);
    g_auto(GStrv) items = g_strsplit(normal, ",", MAX_WEAKNESSES + 1);
    for (weaknesses->count = 0; items[weaknesses->count]; weaknesses->count++) {
        const int i = weaknesses->count;
        if (i == MAX_WEAKNESSES)
            return fail(error, _("an enemy has at most %d weaknesses"), MAX_WEAKNESSES);
        if (!weakness_parse(items[i], own_entries, &weaknesses->at[i], error))
            return FALSE;
    }
    return TRUE;
}

char *weakness_to_string(const Weakness *weakness)
{
    if (weakness->kind == WEAK_TO_LENGTH)
        return g_strdup_printf("length:%d", weakness->length);
    return g_strconcat(weakness->kind == WEAK_TO_WORD ? "word:" : "theme:",
                       weakness->kind == WEAK_TO_THEME ? theme_id(weakness->theme) : weakness->text,
                       NULL);
}

gboolean weakness_is_met(const Weakness *weakness, const Letters *word, const WordFacts *facts)
{
    switch (weakness->kind) {
    case WEAK_TO_THEME:
        return (facts->themes & THEME_BIT(weakness->theme)) != 0;
    case WEAK_TO_OWN_THEME:
        return entries_have_own_theme(facts->own_entries, weakness->text);
    case WEAK_TO_LENGTH:
        return word->length >= weakness->length;
    case WEAK_TO_WORD:
        return letters_equal(word, &weakness->word);
    }
    g_assert_not_reached();
}

const Weakness *weaknesses_find(const Weaknesses *weaknesses, const Letters *word,
                                const WordFacts *facts)
{
    for (int i = 0; i < weaknesses->count; i++)
        if (weakness_is_met(&weaknesses->at[i], word, facts))
            return &weaknesses->at[i];
    return NULL;
}

gboolean weakness_is_theme(const Weakness *weakness)
{
    return weakness->kind == WEAK_TO_THEME || weakness->kind == WEAK_TO_OWN_THEME;
}

gboolean weakness_is_theme_of(const Weakness *weakness, const Entry *entry)
{
    if (weakness->kind == WEAK_TO_OWN_THEME)
        return entry_has_theme(entry, weakness->text);
    return weakness->kind == WEAK_TO_THEME && entry->themes & THEME_BIT(weakness->theme);
}
