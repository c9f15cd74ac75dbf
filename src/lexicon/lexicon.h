/* The built-in lexicon: a read-only SQLite file of entries, and the word index mapped beside it.
 * Reference-counted, and safe from any thread. The caller owns every array of entries returned. */
#pragma once

#include "entry.h"
#include "word-index.h"

#include <gio/gio.h>

#define LEXICON_ENTRIES_FILE "lexicon.db"
#define LEXICON_INDEX_FILE "lexicon.index"

typedef struct Lexicon Lexicon;

/* Writes both files into `folder`. Every entry fits a row, and the entries of one word stand in
 * the order in which they are shown in play. */
gboolean lexicon_write(const char *folder, GPtrArray *entries, GError **error);

Lexicon *lexicon_open(const char *folder, GError **error);
Lexicon *lexicon_ref(Lexicon *lexicon);
void lexicon_unref(Lexicon *lexicon);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lexicon, lexicon_unref)

const WordIndex *lexicon_index(const Lexicon *lexicon);

/* The entries of one word, in the order in which they are shown in play. */
GPtrArray *lexicon_homophones(const Lexicon *lexicon, const Letters *letters);

/* Every entry of `tier` or above, in gojūon order. */
GPtrArray *lexicon_entries(const Lexicon *lexicon, Tier tier);

/* For each key of `readings` that the lexicon has, hands `visit` the entries read so, in the order
 * in which they are shown in play, and the key's value. Values are distinct, and not NULL. */
typedef void (*ReadingVisitor)(const GPtrArray *entries, gpointer value);
void lexicon_visit_readings(const Lexicon *lexicon, GHashTable *readings, ReadingVisitor visit);

/* Entries whose letters hold `letters`, or whose written form or meaning holds `text` in any ASCII
 * case, in gojūon order. Either may be NULL. A long scan, on a connection of its own. */
GPtrArray *lexicon_scan(const Lexicon *lexicon, const char *letters, const char *text,
                        GCancellable *cancellable, GError **error);
