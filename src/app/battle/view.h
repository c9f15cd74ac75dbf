/* What the battle screen shows at one moment: the turn being played, or a past one in playback.
 * Every widget of the screen is drawn from this alone. It borrows what it points to. */
#pragma once

#include "art.h"
#include "draft.h"
#include "pack.h"
#include "preview.h"

typedef struct {
    const Pack *pack;
    const Battle *battle;
    const Draft *draft;
    const Preview *preview;
    int targets[MAX_ENEMIES]; /* each enemy's place in the preview's targets, or -1 */
    gboolean shows_words;     /* FALSE on Expert until the cast */
    gboolean forecasts;       /* the strike and its harm are still to come */
    gboolean shows_place;     /* of the answer */
    gboolean is_playback;
} View;

/* The view of a turn before its cast. */
View view_of(const Pack *pack, const Battle *battle, const Draft *draft, const Preview *preview);

/* The hits that are shown: none while they are secret. */
int view_n_hits(const View *view);

/* The weakness of an enemy that a hit meets, or NULL. */
const Weakness *view_weakness_met(const View *view, const Hit *hit, int enemy);

/* The same for the first enemy that the hit is strong against. */
const Weakness *view_first_weakness_met(const View *view, const Hit *hit);

/* Fills `order` with the indexes of the hits shown, by `rank`, highest first. */
void view_sort_hits(const View *view, int (*rank)(const Hit *hit), int *order);

/* The emblem of the spirit that a tile is, or NULL. */
Art *view_emblem(const View *view, const Tile *tile);
