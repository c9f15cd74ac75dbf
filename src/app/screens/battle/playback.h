/* Plays a finished turn back on the screen: its hits one by one, the strike, then what followed.
 * The match has already moved on, so a playback can be dropped at any moment. */
#pragma once

#include "battle-scene.h"
#include "effects.h"
#include "match.h"

typedef struct Playback Playback;

/* `turn` must outlive the playback, and `after` is the hero as the turn left them. `finished` is
 * called with `data` when it has run its course. The caller owns the result. */
Playback *playback_start(NmBattleScene *scene, NmEffects *effects, const Pack *pack,
                         const Turn *turn, const Fighter *after, void (*finished)(gpointer),
                         gpointer data);
void playback_free(Playback *playback);

/* Returns the view of a turn just as it was cast, with all its words showing. */
View view_of_turn(const Pack *pack, const Turn *turn);
