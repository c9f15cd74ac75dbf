#include "selection.h"

#include "search.h"

typedef struct {
    Listing *listing;
    gint64 rank; /* the least comes first */
} Ranked;

static gboolean passes_filters(const Listing *listing, const Criteria *criteria)
{
    const int length = listing->entry->letters.length;
    if (criteria->length != ANY_LENGTH && criteria->length != (length ? length : UNPLAYABLE_LENGTH))
        return FALSE;
    return (listing->kept || !criteria->only_kept) &&
           (!criteria->theme || entry_has_theme(listing->entry, criteria->theme));
}

static gint64 rank_of(const Listing *listing, Order order)
{
    switch (order) {
    case ORDER_LENGTH:
        return -g_utf8_strlen(listing->entry->reading, -1);
    case ORDER_NEWEST:
        return ~listing->novelty;
    case ORDER_MOST_USED:
        return ~(gint64)listing->times;
    default:
        return 0;
    }
}

/* The sort is stable, so equals stay in gojūon order. */
static int compare_ranked(gconstpointer first, gconstpointer second)
{
    const gint64 a = ((const Ranked *)first)->rank;
    const gint64 b = ((const Ranked *)second)->rank;
    return (a > b) - (a < b);
}

static void consider(Selection *selection, Listing *listing, const Criteria *criteria,
                     const Query *query, GArray *ranked)
{
    if (!passes_filters(listing, criteria))
        return;
    const Relevance relevance = query ? query_match(query, listing->entry) : MATCH_READING;
    if (relevance == MATCH_NONE)
        return;
    const int row = kana_row_of(listing->entry->reading);
    if (row != NO_KANA_ROW)
        selection->in_row[row]++;
    if (criteria->row != NO_KANA_ROW && criteria->row != row)
        return;

    const Ranked one = {listing, query && criteria->order == ORDER_READING
                                     ? search_rank(relevance, listing->entry)
                                     : rank_of(listing, criteria->order)};
    g_array_append_val(ranked, one);
}

Selection *selection_new(Catalogue *catalogue, const Criteria *criteria, GCancellable *cancellable,
                         GError **error)
{
    g_autoptr(Selection) selection = g_atomic_rc_box_new0(Selection);
    selection->catalogue = catalogue_ref(catalogue);
    selection->listings = g_ptr_array_new();

    g_autoptr(Query) query = query_new(criteria->text ? criteria->text : "");
    g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
    for (guint i = 0; i < catalogue->listings->len; i++) {
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        consider(selection, &g_array_index(catalogue->listings, Listing, i), criteria,
                 *query->text ? query : NULL, ranked);
    }
    g_array_sort(ranked, compare_ranked);
    for (guint i = 0; i < ranked->len; i++)
        g_ptr_array_add(selection->listings, g_array_index(ranked, Ranked, i).listing);
    return g_steal_pointer(&selection);
}

Selection *selection_ref(Selection *selection)
{
    return g_atomic_rc_box_acquire(selection);
}

static void selection_clear(gpointer data)
{
    Selection *selection = data;
    g_ptr_array_unref(selection->listings);
    catalogue_unref(selection->catalogue);
}

void selection_unref(Selection *selection)
{
    g_atomic_rc_box_release_full(selection, selection_clear);
}

static gboolean lists(gconstpointer listing, gconstpointer entry)
{
    return entry_equal(((const Listing *)listing)->entry, entry);
}

gboolean selection_find(const Selection *selection, const Entry *entry, guint *position)
{
    return g_ptr_array_find_with_equal_func(selection->listings, entry, lists, position);
}
