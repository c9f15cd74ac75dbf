#include "retention.h"

enum {
    DAY_SECONDS = 24 * 60 * 60,

    /* A backup's rank is its best place under any rule. When room is short, the last ranks go. */
    RANK_ESSENTIAL = 0,
    RANK_LAST = KEPT_MONTHS,
    RANK_NONE,
};

G_STATIC_ASSERT(KEPT_RECENT <= (int)RANK_LAST && KEPT_LANDMARKS <= (int)RANK_LAST);

static Backup *at(const GPtrArray *backups, guint i)
{
    return backups->pdata[i];
}

static void promote(int *rank, int place)
{
    *rank = MIN(*rank, place);
}

static gboolean has_more(const Backup *a, const Backup *b)
{
    return a->own_words > b->own_words || a->unlocked > b->unlocked;
}

/* Of a run of losses, as from Undo held down, only the copy before the first is a landmark. */
static void mark_landmarks(const GPtrArray *backups)
{
    if (backups->len < 2)
        return;
    Backup *previous = at(backups, 1);
    const gboolean was_falling = backups->len > 2 && has_more(at(backups, 2), previous);
    const gboolean lost_half = at(backups, 0)->own_words < previous->own_words / 2;
    if (has_more(previous, at(backups, 0)) && (!was_falling || lost_half))
        previous->is_landmark = TRUE;
}

static void rank_fullest(const GPtrArray *backups, int *ranks)
{
    guint most_own = 0;
    guint most_unlocked = 0;
    for (guint i = 1; i < backups->len; i++) {
        if (at(backups, i)->own_words > at(backups, most_own)->own_words)
            most_own = i;
        if (at(backups, i)->unlocked > at(backups, most_unlocked)->unlocked)
            most_unlocked = i;
    }
    ranks[most_own] = ranks[most_unlocked] = RANK_ESSENTIAL;
}

static void rank_recent(const GPtrArray *backups, int *ranks)
{
    int landmarks = 0;
    for (guint i = 0; i < backups->len; i++) {
        if (i < KEPT_RECENT)
            promote(&ranks[i], i < 2 ? RANK_ESSENTIAL : (int)i);
        if (at(backups, i)->is_landmark && landmarks < KEPT_LANDMARKS)
            promote(&ranks[i], ++landmarks);
    }
}

/* Ranks the last backup of each of the last `count` periods that have one, so that neither a long
 * absence nor a clock that leaps ahead makes all of them old. */
static void rank_periods(const GPtrArray *backups, int *ranks, int days, int count, gint64 from,
                         gint64 until)
{
    const gint64 length = (gint64)days * DAY_SECONDS;
    for (int place = 1; place <= count; place++) {
        int last = -1;
        for (guint i = 0; i < backups->len; i++) {
            const gint64 made = at(backups, i)->made;
            if (made >= from && made < until && (last < 0 || made > at(backups, last)->made))
                last = (int)i;
        }
        if (last < 0)
            return;
        promote(&ranks[last], place);
        until = at(backups, last)->made / length * length;
    }
}

static void rank_generations(const GPtrArray *backups, int *ranks, gint64 from, gint64 until)
{
    rank_periods(backups, ranks, 1, KEPT_DAYS, from, until);
    rank_periods(backups, ranks, 7, KEPT_WEEKS, from, until);
    rank_periods(backups, ranks, 30, KEPT_MONTHS, from, until);
}

GPtrArray *retention_find_surplus(const GPtrArray *backups, gint64 now, goffset most_bytes)
{
    g_return_val_if_fail(backups && backups->len, NULL);
    g_autofree int *ranks = g_new(int, backups->len);
    for (guint i = 0; i < backups->len; i++)
        ranks[i] = RANK_NONE;
    mark_landmarks(backups);
    rank_fullest(backups, ranks);
    rank_recent(backups, ranks);

    /* Either the clock was wrong then, or it is wrong now. So backups from the future take no place
     * from the others, and lose none to them. */
    rank_generations(backups, ranks, 0, now + 1);
    rank_generations(backups, ranks, now + 1, G_MAXINT64);

    GPtrArray *surplus = g_ptr_array_new();
    goffset bytes = 0;
    for (int rank = RANK_ESSENTIAL; rank <= RANK_NONE; rank++) {
        for (guint i = 0; i < backups->len; i++) {
            Backup *backup = at(backups, i);
            if (ranks[i] != rank)
                continue;
            if (rank == RANK_ESSENTIAL || (rank != RANK_NONE && bytes + backup->size <= most_bytes))
                bytes += backup->size;
            else
                g_ptr_array_add(surplus, backup);
        }
    }
    return surplus;
}
