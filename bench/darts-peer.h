/* The solver's peer: every fill of a row, each scanned over a darts double-array trie. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

#include "row.h"

typedef struct Peer Peer;

/* The words are in letter order, with none twice. The caller owns the peer. */
Peer *peer_new(const Letters *words, gsize n_words);
void peer_free(Peer *peer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Peer, peer_free)

/* The greatest power against one enemy with no weakness, under hard walls. */
gint64 peer_best_power(const Peer *peer, const Row *row, const Hand *hand);

G_END_DECLS
