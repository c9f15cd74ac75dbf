#include "full-text.h"

#include "kana.h"

char *full_text_fold(const char *text)
{
    if (g_str_is_ascii(text))
        return g_ascii_strdown(text, -1);
    g_autofree char *hiragana = kana_to_hiragana(text);
    GString *plain = g_string_new(NULL);
    for (const char *p = hiragana; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_unichar_tolower(g_utf8_get_char(p));
        gunichar mark = 0;
        while (g_unichar_get_script(c) == G_UNICODE_SCRIPT_LATIN &&
               g_unichar_decompose(c, &c, &mark))
            ;
        g_string_append_unichar(plain, c);
    }
    g_autofree char *lower = g_string_free(plain, FALSE);
    return kana_as_played(lower);
}

char *full_text_characters(const char *folded)
{
    GString *tokens = g_string_new(NULL);
    for (const char *p = folded; *p; p = g_utf8_next_char(p))
        g_string_append_printf(tokens, p == folded ? "u%x" : " u%x", g_utf8_get_char(p));
    return g_string_free(tokens, FALSE);
}

char *full_text_words(const char *folded)
{
    return g_strstrip(g_strcanon(g_strdup(folded), G_CSET_a_2_z G_CSET_DIGITS, ' '));
}
