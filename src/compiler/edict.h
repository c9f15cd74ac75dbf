/* EDICT, which gives one spelling with one reading a line:
 *
 *     豚 [ぶた] /(n) (1) pig/(n) (2) pork/(n) (3) (derog) fatso/fatty/(P)/
 */
#pragma once

#include "edict-tags.h"

typedef struct {
    Tags tags;
    GPtrArray *glosses; /* at least one string; NULL-terminated */
} Sense;

typedef struct {
    char *headword;
    char *kana;             /* the reading as EDICT writes it */
    GArray *senses;         /* at least one Sense */
    TagFlags spelling_tags; /* TAG_ODD_KANA and TAG_ODD_KANJI, which cover the whole line */
    gboolean common;
} EdictLine;

/* NULL if the text is not an entry with a gloss. The caller owns the line. */
EdictLine *edict_line_parse(const char *text);
void edict_line_free(EdictLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdictLine, edict_line_free)

static inline const Sense *edict_line_sense(const EdictLine *line, guint index)
{
    return &g_array_index(line->senses, Sense, index);
}

/* Whether the line is a word of the game: one that stands alone, in today's kana, in 2 to 7
 * letters. */
gboolean edict_line_is_playable(const EdictLine *line);

/* The senses parted by "; " and their glosses by ", ". The caller owns the string. */
char *edict_line_meaning(const EdictLine *line);

/* The glosses parted by ", ". The caller owns the string. */
char *sense_text(const Sense *sense);
