/* From a conjugated verb or adjective back to the forms that a dictionary might list. */
#pragma once

#include "dictionary.h"

/* Text is a form of any entry that is written or read so, and is one of these parts of speech. */
typedef struct {
    char *text;
    PartsOfSpeech parts;
} PlainForm;

/* The array of PlainForm that text may come from: 食べた gives 食べる as an ichidan verb, among
 * others that are no words. Text and forms have their kana as kana_as_played() gives them. The
 * caller owns the array. */
GArray *plain_forms_of(const char *played);

/* The best-known entry that `kana` could be a form of, as たべた is of たべる; or NULL. Small kana
 * may be written large. The caller owns the entry. */
Entry *dictionary_form_of(const Dictionary *dictionary, const char *kana);
