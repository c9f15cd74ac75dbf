/* The player's own words as they were at one moment, checked and joined to the lexicon. Immutable,
 * reference-counted and safe from any thread. */
#pragma once

#include "dictionary.h"
#include "store.h"
#include "word-row.h"

/* A row of my_words that does not count in play. Only another program can have written it. */
typedef struct {
    gint64 id;
    Entry *entry; /* the row's text, made fit to show */
    char *why;    /* translated */
} BadRow;

typedef struct {
    gint64 revision;
    Dictionary *dictionary;
    GArray *bad_rows; /* It is an array of BadRow. */
    /* It maps each of the dictionary's own entries to its place in `id_list`. */
    GHashTable *ids;
    GArray *id_list;
} OwnWords;

/* With no store there are none. The caller owns the result. */
OwnWords *own_words_load(Lexicon *lexicon, const Store *store, GError **error);
OwnWords *own_words_ref(OwnWords *words);
void own_words_unref(OwnWords *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OwnWords, own_words_unref)

/* The own entry with the reading and spelling of `like`, or NULL; and its row, if `id` is not
 * NULL. `words` owns the entry. */
Entry *own_words_find(const OwnWords *words, const Entry *like, gint64 *id);

/* The entry that a row would become. The caller owns it. */
Entry *own_entry_of(const WordRow *row, const Lexicon *lexicon);

/* The entries that an array of WordRow would become, one for each. The caller owns the array. */
GPtrArray *own_entries_of(const GPtrArray *rows, const Lexicon *lexicon);
