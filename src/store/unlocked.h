/* The words that the player has played. Each is kept whole, under its reading and spelling, so it
 * outlives any change to the dictionary. Adult entries stay here while a lexicon hides them. */
#pragma once

#include "lexicon.h"
#include "store.h"

typedef struct {
    Entry *entry;
    gint64 first_played; /* in Unix time */
    gint64 last_played;
    int times;
} Unlocked;

/* Counts one more play of an entry. */
gboolean unlocked_add(const Store *store, const Entry *entry, gint64 now, GError **error);

gboolean unlocked_has(const Store *store, const Entry *entry);

/* Fills in when and how often an entry was played, borrowing it. FALSE if it never was. */
gboolean unlocked_find(const Store *store, Entry *entry, Unlocked *unlocked);

/* Counts the entries that a lexicon does not hide. */
int unlocked_count(const Store *store, Lexicon *lexicon);

/* An array of the first `most` Unlocked in gojūon order, as lexicon_censor() gives them. The caller
 * owns it. */
GArray *unlocked_list(const Store *store, Lexicon *lexicon, int most, GError **error);

gboolean unlocked_remake_keys(const Store *store, GError **error);
