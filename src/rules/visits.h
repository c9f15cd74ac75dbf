/* The positions that a search has been through. Beginnings that reach one position have the same
 * endings, so only the first few of them in letter order can be wanted. Without this, a row of
 * walls has billions of plays that tie. */
#pragma once

#include "position.h"

typedef GHashTable Visits;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Visits, g_hash_table_unref)

/* The caller owns them. */
Visits *visits_new(void);

/* Notes that the beginning of `play` has reached a position. FALSE if `wanted` beginnings that come
 * before it in letter order already have. */
gboolean visits_admit(Visits *visits, const Position *position, const Play *play, int wanted);
