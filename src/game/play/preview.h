/* A play as it is shown: its judgement, with the entry that each hit shows and unlocks. */
#pragma once

#include "battle.h"
#include "homophone.h"
#include "store.h"

typedef struct {
    Judgement judged;
    Entry *entries[MAX_HITS];
    gboolean is_new[MAX_HITS]; /* not unlocked before this hit */
} Preview;

/* `chosen` are entries that the player has picked over their homophones, the latest last. */
void preview_init(Preview *preview, const Battle *battle, const ScoringContext *scoring,
                  const Play *play, HomophoneRule rule, const GPtrArray *chosen,
                  const Store *store);
Preview preview_copy(const Preview *preview);
void preview_clear(Preview *preview);

/* The cells that an entry lying from `start` reads as small kana. */
CellSet small_cells(const Entry *entry, int start);

/* The cells that the longest word through them reads as small kana. `rest` gives the others. */
CellSet preview_small_cells(const Preview *preview, CellSet rest);

/* The same for the play that makes par, whose words are read as their first common entries. */
CellSet par_small_cells(const Dictionary *dictionary, const Judgement *par);
