#include "memo.h"

#include <string.h>

typedef struct {
    Position position; /* first, so that a visit is its own key */
    int count;
    Play last; /* in letter order, of those counted */
} MemoEntry;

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

Memo *memo_new(void)
{
    return g_hash_table_new_full(hash_position, equal_positions, g_free, NULL);
}

gboolean memo_admit(Memo *memo, const Position *position, const Play *play, int wanted)
{
    MemoEntry *entry = g_hash_table_lookup(memo, position);
    if (!entry) {
        entry = g_new0(MemoEntry, 1);
        entry->position = *position;
        g_hash_table_add(memo, entry);
    }
    const gboolean is_later = play_compare(play, &entry->last, position->cell) > 0;
    if (entry->count >= wanted)
        return !is_later;
    entry->count++;
    if (is_later)
        entry->last = *play;
    return TRUE;
}
