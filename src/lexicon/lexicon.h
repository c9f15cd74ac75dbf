/* The built-in lexicon: a read-only SQLite file of entries, and the word index mapped beside it.
 * Reference-counted, and safe from any thread. The caller owns every array of entries returned. */
#pragma once

#include "entry.h"
#include "word-index.h"

#include <gio/gio.h>

#define LEXICON_ENTRIES_FILE "lexicon.db"
#define LEXICON_INDEX_FILE "lexicon.index"
#define LEXICON_ADULT_INDEX_FILE "lexicon-adult.index"

/* Whom a lexicon is opened for. A family's has no adult entry: nothing finds or lists one. */
typedef enum {
    AUDIENCE_FAMILY,
    AUDIENCE_ADULT,
    N_AUDIENCES,
} Audience;

typedef struct Lexicon Lexicon;

/* Writes the files into `folder`. Every entry fits a row, and the entries of one word stand in
 * the order in which they are shown in play. */
gboolean lexicon_write(const char *folder, GPtrArray *entries, GError **error);

Lexicon *lexicon_open(const char *folder, Audience audience, GError **error);
Lexicon *lexicon_ref(Lexicon *lexicon);
void lexicon_unref(Lexicon *lexicon);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexicon, lexicon_unref)

Audience lexicon_audience(const Lexicon *lexicon);
const WordIndex *lexicon_index(const Lexicon *lexicon);

/* Whether the letters are a word for any audience. */
gboolean lexicon_knows_word(const Lexicon *lexicon, const Letters *letters);

/* The entries of one word, in the order in which they are shown in play. */
GPtrArray *lexicon_homophones(const Lexicon *lexicon, const Letters *letters);

/* Every entry of `tier` or above, in gojūon order. */
GPtrArray *lexicon_entries(const Lexicon *lexicon, Tier tier);

/* Whether the letters are a word for adults only, and this lexicon is a family's. */
gboolean lexicon_hides_word(const Lexicon *lexicon, const Letters *letters);

/* What may be shown of an entry that was stored earlier, perhaps by another version: the entry
 * itself, the lexicon's own if that is abridged, or NULL if it is hidden. The result is borrowed.
 */
Entry *lexicon_censor(Lexicon *lexicon, Entry *stored);

/* For each key of `readings` that the lexicon has, hands `visit` the entries read so, in the order
 * in which they are shown in play, and the key's value. Unlike all else here it includes hidden
 * entries, so that the player's own words can be rated. Values are distinct, and not NULL. */
typedef void (*ReadingVisitor)(const GPtrArray *entries, gpointer value);
void lexicon_visit_readings(const Lexicon *lexicon, GHashTable *readings, ReadingVisitor visit);

/* Entries whose letters hold `letters`, or whose written form or meaning holds `text` in any ASCII
 * case, in gojūon order. Either may be NULL. A long scan, on a connection of its own. */
GPtrArray *lexicon_scan(const Lexicon *lexicon, const char *letters, const char *text,
                        GCancellable *cancellable, GError **error);
