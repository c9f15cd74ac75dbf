/* One of the Wordbook's collections, whole, with what the player has done with each entry.
 * Immutable, reference-counted and safe from any thread. */
#pragma once

#include "export.h"
#include "progress.h"

enum {
    FIRST_LOAD_WORDS = 500
};

typedef struct {
    Entry *entry;
    const char *fault;   /* for a bad row of my_words, why it does not count; else NULL */
    gint64 first_played; /* in Unix time */
    gint64 last_played;
    int times; /* 0 if it is not unlocked */
    gboolean kept;
    gint64 novelty; /* greater for one that joined the collection later */
} Listing;

typedef struct {
    GArray *listings; /* of Listing: bad rows, and then the rest in gojūon order */
    OwnWords *words;
    GStrv own_themes; /* that the player has made up, sorted */
    Progress progress;
    gboolean is_partial; /* there may be more, so counts and progress fall short */
} Catalogue;

/* Slow for a large collection; see browser.h. The caller owns the catalogue. */
Catalogue *catalogue_load(Game *game, Collection collection, GError **error);

/* The first FIRST_LOAD_WORDS of the unlocked words: quick, to show while the rest load. */
Catalogue *catalogue_load_first(Game *game, GError **error);

Catalogue *catalogue_ref(Catalogue *catalogue);
void catalogue_unref(Catalogue *catalogue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Catalogue, catalogue_unref)

/* 0 to 3: how well the player knows a word, going by how often they have played it. */
int listing_stars(const Listing *listing);

/* The listing of any one entry, which it borrows, as things are now. */
Listing listing_of(Game *game, Entry *entry);
