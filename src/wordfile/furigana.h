/* Anki's way of writing a reading into a word: 生[い]き 返[かえ]る is 生き返る, read いきかえる. */
#pragma once

#include <glib.h>

typedef struct {
    char *written;
    char *spoken; /* the same as `written` if there is no furigana */
} Furigana;

/* Brackets that hold anything but kana stay as text. The caller clears the result. */
Furigana furigana_split(const char *text);

void furigana_clear(Furigana *furigana);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Furigana, furigana_clear)
