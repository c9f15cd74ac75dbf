/* Finding entries by kana, romaji, kanji or English. */
#pragma once

#include "dictionary.h"

typedef struct {
    char *text;    /* as typed, trimmed and in NFKC */
    char *kana;    /* read as romaji or kana, in hiragana */
    char *letters; /* `kana` folded, or NULL unless it is all letters */
} Query;

Query *query_new(const char *typed);
void query_free(Query *query);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, query_free)

/* How well an entry answers a query, best first. */
typedef enum {
    MATCH_READING,
    MATCH_LETTERS,
    MATCH_WRITTEN,
    MATCH_FIRST_GLOSS,
    MATCH_GLOSS,
    MATCH_START,
    MATCH_WORD_OF_MEANING,
    MATCH_PART,
    MATCH_NONE,
} Relevance;

Relevance query_match(const Query *query, const Entry *entry);

/* Orders the entries that match, the least first: by relevance, then the player's own, then by how
 * well they are known. */
int search_rank(Relevance relevance, const Entry *entry);

/* The entries that match: exact readings first, in the order shown in play, then the others by how
 * well they match and how well they are known. The caller owns the array. */
GPtrArray *dictionary_search(const Dictionary *dictionary, const Query *query,
                             GCancellable *cancellable, GError **error);
