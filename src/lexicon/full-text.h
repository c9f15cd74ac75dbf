/* What the lexicon's full-text index holds, and how it is asked. Japanese has no spaces, so each of
 * its characters is a token, and a phrase of them finds any part of a word. Every token is made
 * here of ASCII letters and digits, so nothing that is typed can be taken for an operator. The
 * caller owns every string returned. */
#pragma once

#include <glib.h>

/* Text as it is compared: narrow, in lower case, with no accents, and with kana as they are played.
 */
char *full_text_fold(const char *text);

/* The tokens of folded text, one for each character, separated by spaces. */
char *full_text_characters(const char *folded);

/* The same, one for each run of ASCII letters and digits. */
char *full_text_words(const char *folded);
