/* EDICT, which gives one spelling with one reading a line:
 *
 *     豚 [ぶた] /(n) (1) pig/(n) (2) pork/(n) (3) (derog) fatso/fatty/(P)/
 */
#pragma once

#include "edict-tags.h"
#include "entry.h"

typedef struct {
    Tags tags;
    GPtrArray *glosses; /* at least one string; NULL-terminated */
} Sense;

typedef struct {
    char *headword;
    char *kana;     /* the reading as EDICT writes it */
    char *reading;  /* the same in hiragana */
    char *name;     /* its word_name(), which a few lines share: バス is a bus and a bass */
    GArray *senses; /* at least one Sense */
    TagFlags spelling_tags; /* TAG_ODD_KANA and TAG_ODD_KANJI, which cover the whole line */
    gboolean common;
    Rating rating;
    gboolean abridged; /* an adult sense or a foul gloss has been removed */
} EdictLine;

/* An empty array that owns the Sense put in it. */
GArray *sense_array_new(void);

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

/* Each playable EdictLine of a file, in its order. The caller owns the array. */
GPtrArray *edict_read(const char *path, GError **error);

/* The senses parted by "; " and their glosses by ", ". The caller owns the string. */
char *edict_line_meaning(const EdictLine *line);

/* The glosses parted by ", ". The caller owns the string. */
char *sense_text(const Sense *sense);
