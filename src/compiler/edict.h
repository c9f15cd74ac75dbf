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
} EdictSense;

typedef struct {
    char *headword;
    char *kana;     /* the reading as EDICT writes it */
    char *reading;  /* the same in hiragana */
    char *name;     /* its word_name(), which a few lines share: バス is a bus and a bass */
    GArray *senses; /* at least one EdictSense */
    TagFlags
        spelling_tags; /* TAG_ODD_KANA, TAG_ODD_KANJI and TAG_ATEJI, which cover the whole line */
    gboolean common;
    Rating rating;
} EdictLine;

/* An empty array that owns the EdictSense put in it. */
GArray *edict_sense_array_new(void);

/* NULL if the text is not an entry with a gloss. The caller owns the line. */
EdictLine *edict_line_parse(const char *text);

/* A copy whose headword is its kana. The caller owns it. */
EdictLine *edict_line_in_kana(const EdictLine *line);
void edict_line_free(EdictLine *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(EdictLine, edict_line_free)

static inline const EdictSense *edict_line_sense(const EdictLine *line, guint index)
{
    return &g_array_index(line->senses, EdictSense, index);
}

/* Whether the line is a word of the game: one that stands alone, in today's kana, in 2 to 7
 * letters. A common word of another length is kept too, to be looked up. */
gboolean edict_line_is_wanted(const EdictLine *line);

/* Each wanted EdictLine of a file, in its order, less the senses that are names of companies and
 * the like. `edition`, unless it is NULL, is given the file's date. The caller owns both. */
GPtrArray *edict_read(const char *path, char **edition, GError **error);

/* The senses separated by "; " and their glosses by ", ". The caller owns the string. */
char *edict_line_meaning(const EdictLine *line);

/* The glosses separated by ", ". The caller owns the string. */
char *edict_sense_text(const EdictSense *sense);
