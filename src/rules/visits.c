#include "visits.h"

#include <string.h>

typedef struct {
    Position position; /* first, so that a visit is its own key */
    int count;
    Play last; /* in letter order, of those counted */
} Visit;

static guint hash_position(gconstpointer position)
{
    guint32 words[sizeof(Position) / sizeof(guint32)];
    memcpy(words, position, sizeof words);
    guint hash = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9E3779B1U;
    return hash;
}

static gboolean equal_positions(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Position)) == 0;
}

Visits *visits_new(void)
{
    return g_hash_table_new_full(hash_position, equal_positions, g_free, NULL);
}

gboolean visits_admit(Visits *visits, const Position *position, const Play *play, int wanted)
{
    Visit *visit = g_hash_table_lookup(visits, position);
    if (!visit) {
        visit = g_new0(Visit, 1);
        visit->position = *position;
        g_hash_table_add(visits, visit);
    }
    const gboolean is_later = play_compare(play, &visit->last, position->cell) > 0;
    if (visit->count >= wanted)
        return !is_later;
    visit->count++;
    if (is_later)
        visit->last = *play;
    return TRUE;
}
