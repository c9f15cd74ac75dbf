/* Romaji as Japanese input methods take it. The caller owns every string returned. */
#pragma once

#include <glib.h>

/* Turns keys into hiragana, in any case and width; kana pass through, and so do keys that spell
 * nothing. With `pending`, keys that may yet become a kana ("ky", "n") are left there to go in
 * front of the next ones. Without it the text is finished, and a last "n" is ん. */
char *romaji_to_kana(const char *keys, char **pending);

enum {
    ROMAJI_MAX_BYTES = 63 /* of the keys that romaji_readings() takes */
};

/* One way to read some keys. */
typedef struct {
    char *kana;
    char pending[4]; /* the last keys, if they may yet become a kana */
} RomajiReading;

/* The ways in which keys may have been meant, as an array of RomajiReading. The first is that of
 * romaji_to_kana(). The others allow for Hepburn, which does not say whether "onna" is おんな or
 * おんあ, "furuutsu" ふるーつ or ふるうつ, "zu" ず or づ. Unless `finished`, more keys may follow.
 */
GArray *romaji_readings(const char *keys, gboolean finished);

/* Spells hiragana in Hepburn, for showing: しゃしん is "shashin". */
char *romaji_from_kana(const char *hiragana);
