/* The positions that a search has been through. Beginnings that reach one position have the same
 * endings, so only the first few of them in letter order can be wanted. Without this, a row of
 * walls has billions of plays that tie. */
#pragma once

#include "position.h"

typedef GHashTable Memo;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Memo, g_hash_table_unref)

/* The caller owns them. */
Memo *memo_new(void);

/* Notes that the beginning of `play` has reached a position. FALSE if `wanted` beginnings that come
 * before it in letter order already have. */
gboolean memo_admit(Memo *memo, const Position *position, const Play *play, int wanted);
