/* EDICT's tags. Glosses use brackets too, as in "(Japanese) archery", so only a known name makes a
 * tag. */
#pragma once

#include "entry.h"

/* What the compiler needs to know of a tag. Many tags say nothing that it needs. */
typedef enum {
    TAG_NOUN = 1 << 0,
    TAG_SURU = 1 << 1,    /* a noun that names an action */
    TAG_QUALITY = 1 << 2, /* a na-adjective */
    TAG_PRONOUN = 1 << 3,
    TAG_OTHER_WORD = 1 << 4, /* any other part of speech that stands alone */
    TAG_BOUND = 1 << 5,      /* an affix, counter, particle or auxiliary */
    TAG_USUALLY_KANA = 1 << 6,
    TAG_ODD_KANA = 1 << 7,
    TAG_ODD_KANJI = 1 << 8,
    TAG_DISUSED = 1 << 9,
    TAG_SLANG = 1 << 10,
    TAG_SENSITIVE = 1 << 11,
    TAG_OFFENSIVE = 1 << 12,
    TAG_FIELD = 1 << 13, /* a field of use, such as music */
    TAG_IDIOM = 1 << 14,
    TAG_SOUND_WORD = 1 << 15,
    TAG_ATEJI = 1 << 16, /* its kanji only stand for sounds, or only for the meaning */
    TAG_NAME = 1 << 17,  /* of a company, a product, a work or a person */

    TAG_FREE_WORD = TAG_NOUN | TAG_SURU | TAG_QUALITY | TAG_PRONOUN | TAG_OTHER_WORD,
} TagFlags;

typedef struct {
    TagFlags flags;
    PartsOfSpeech parts;
    const char *field; /* the name of the first TAG_FIELD, a static string, or NULL */
    int sense_number;  /* or 0 */
} Tags;

/* Reads the tags at the start of `text`, as in "(n,vs) (2) (uk) gloss", and returns the rest. */
const char *tags_read(const char *text, Tags *tags);

gboolean tag_is_known(const char *name);
