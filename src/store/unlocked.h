/* The words that the player has played. Each is kept whole, under its reading and spelling, so it
 * outlives any change to the dictionary. An entry is found under any of its names. Adult entries
 * stay here while a lexicon hides them. */
#pragma once

#include "lexicon.h"
#include "store.h"

typedef struct {
    Entry *entry;
    gint64 first_played; /* in Unix time */
    int times;
} Unlocked;

/* Counts one more play of an entry. */
gboolean unlocked_add(const Store *store, const Entry *entry, gint64 now, GError **error);

gboolean unlocked_has(const Store *store, const Entry *entry);

/* Fills in when and how often an entry was played, borrowing it. FALSE if it never was. */
gboolean unlocked_find(const Store *store, Entry *entry, Unlocked *unlocked);

/* Counts the entries that a lexicon does not hide. */
int unlocked_count(const Store *store, Lexicon *lexicon);

/* An array of the first `most` Unlocked that a lexicon does not hide, in gojūon order. The entries
 * are as they were stored, but with the id and themes that the lexicon has for them, if it still
 * has them. The caller owns the array. */
GArray *unlocked_list(const Store *store, Lexicon *lexicon, int most, GError **error);

/* What to show for an entry of that list: the lexicon's, in the spelling that was played unless
 * nobody writes that. One that the lexicon has dropped stays as it is. The caller owns the entry.
 */
Entry *unlocked_entry_today(Entry *stored, const Lexicon *lexicon);

gboolean unlocked_remake_keys(const Store *store, GError **error);
