/* Romaji as Japanese input methods take it. The caller owns every string returned. */
#pragma once

#include <glib.h>

/* Turns keys into hiragana, in any case and width; kana pass through, and so do keys that spell
 * nothing. With `pending`, keys that may yet become a kana ("ky", "n") are left there to go in
 * front of the next ones. Without it the text is finished, and a last "n" is ん. */
char *romaji_to_kana(const char *keys, char **pending);

/* Spells hiragana in Hepburn, for showing: しゃしん is "shashin". */
char *romaji_from_kana(const char *hiragana);
