/* From a conjugated verb or adjective back to the form that dictionaries list. */
#pragma once

#include "dictionary.h"

/* The best-known entry that `kana` could be a form of, as たべた is of たべる; or NULL. Small kana
 * may be written large. The caller owns the entry. */
Entry *dictionary_form_of(const Dictionary *dictionary, const char *kana);
