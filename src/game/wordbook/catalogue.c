#include "catalogue.h"

#include "study.h"
#include "unlocked.h"

/* What has been done with entries, to look up by reading and spelling. */
typedef struct {
    GHashTable *played; /* Entry → Unlocked */
    GHashTable *kept;   /* of Entry */
} History;

static GHashTable *index_played(const GArray *unlocked)
{
    GHashTable *played = g_hash_table_new(entry_hash, entry_equal);
    for (guint i = 0; i < unlocked->len; i++) {
        Unlocked *each = &g_array_index(unlocked, Unlocked, i);
        g_hash_table_insert(played, each->entry, each);
    }
    return played;
}

static GHashTable *index_kept(const GArray *notes)
{
    GHashTable *kept =
        g_hash_table_new_full(entry_hash, entry_equal, (GDestroyNotify)entry_unref, NULL);
    for (guint i = 0; i < notes->len; i++) {
        const StudyNote *note = &g_array_index(notes, StudyNote, i);
        if (note->kept)
            g_hash_table_add(kept, entry_new(note->reading, note->spelling, note->spelling, ""));
    }
    return kept;
}

static Listing listing_new(Entry *entry, const Unlocked *played, gboolean kept)
{
    Listing listing = {entry, .kept = kept};
    if (played) {
        listing.first_played = listing.novelty = played->first_played;
        listing.last_played = played->last_played;
        listing.times = played->times;
    }
    return listing;
}

int listing_stars(const Listing *listing)
{
    static const int casts_for_star[] = {1, 3, 10};
    int stars = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(casts_for_star); i++)
        stars += listing->times >= casts_for_star[i];
    return stars;
}

Listing listing_of(Game *game, Entry *entry)
{
    const Store *store = game_store(game, NULL);
    Unlocked played;
    return listing_new(entry, store && unlocked_find(store, entry, &played) ? &played : NULL,
                       store && study_is_kept(store, entry));
}

static Listing *add_listing(Catalogue *catalogue, const History *history, Entry *entry)
{
    const Listing listing =
        listing_new(entry_ref(entry), g_hash_table_lookup(history->played, entry),
                    g_hash_table_contains(history->kept, entry));
    g_array_append_val(catalogue->listings, listing);
    return &g_array_index(catalogue->listings, Listing, catalogue->listings->len - 1);
}

/* An unlocked word that is the player's own shows as they have last edited it. */
static void list_unlocked(Catalogue *catalogue, const History *history, const GArray *unlocked)
{
    for (guint i = 0; i < unlocked->len; i++) {
        Entry *entry = g_array_index(unlocked, Unlocked, i).entry;
        Entry *own = own_words_find(catalogue->words, entry, NULL);
        add_listing(catalogue, history, own ? own : entry);
    }
}

static void list_mine(Catalogue *catalogue, const History *history)
{
    const OwnWords *words = catalogue->words;
    for (guint i = 0; i < words->bad_rows->len; i++) {
        const BadRow *bad = &g_array_index(words->bad_rows, BadRow, i);
        const Listing listing = {entry_ref(bad->entry), bad->why, .novelty = bad->id};
        g_array_append_val(catalogue->listings, listing);
    }
    g_autoptr(GPtrArray) entries = dictionary_own_entries(words->dictionary);
    for (guint i = 0; i < entries->len; i++) {
        Listing *listing = add_listing(catalogue, history, entries->pdata[i]);
        own_words_find(words, listing->entry, &listing->novelty);
    }
}

static void list_all(Catalogue *catalogue, const History *history)
{
    g_autoptr(GPtrArray) entries = dictionary_entries(catalogue->words->dictionary);
    for (guint i = 0; i < entries->len; i++)
        add_listing(catalogue, history, entries->pdata[i]);
}

static void listing_clear(gpointer data)
{
    entry_unref(((Listing *)data)->entry);
}

static Catalogue *load(Game *game, Collection collection, int most_unlocked, GError **error)
{
    const Store *store = game_store(game, error);
    OwnWords *words = store ? game_own_words(game, error) : NULL;
    g_autoptr(GArray) unlocked =
        words ? unlocked_list(store, words->dictionary->lexicon, most_unlocked, error) : NULL;
    g_autoptr(GArray) notes = unlocked ? study_notes(store, error) : NULL;
    if (!notes)
        return NULL;

    Catalogue *catalogue = g_atomic_rc_box_new0(Catalogue);
    catalogue->words = own_words_ref(words);
    catalogue->own_themes = entries_own_themes(words->dictionary->own_entries);
    catalogue->progress = progress_measure(words->dictionary, unlocked);
    catalogue->is_partial = unlocked->len == (guint)most_unlocked;
    catalogue->listings = g_array_new(FALSE, FALSE, sizeof(Listing));
    g_array_set_clear_func(catalogue->listings, listing_clear);

    g_autoptr(GHashTable) played = index_played(unlocked);
    g_autoptr(GHashTable) kept = index_kept(notes);
    const History history = {played, kept};
    if (collection == COLLECTION_UNLOCKED)
        list_unlocked(catalogue, &history, unlocked);
    else if (collection == COLLECTION_MINE)
        list_mine(catalogue, &history);
    else
        list_all(catalogue, &history);
    return catalogue;
}

Catalogue *catalogue_load(Game *game, Collection collection, GError **error)
{
    return load(game, collection, G_MAXINT, error);
}

Catalogue *catalogue_load_first(Game *game, GError **error)
{
    return load(game, COLLECTION_UNLOCKED, FIRST_LOAD_WORDS, error);
}

Catalogue *catalogue_ref(Catalogue *catalogue)
{
    return g_atomic_rc_box_acquire(catalogue);
}

static void catalogue_clear(gpointer data)
{
    Catalogue *catalogue = data;
    g_array_unref(catalogue->listings);
    g_strfreev(catalogue->own_themes);
    own_words_unref(catalogue->words);
}

void catalogue_unref(Catalogue *catalogue)
{
    g_atomic_rc_box_release_full(catalogue, catalogue_clear);
}
