/* The way into a fight: squares spiral out from the centre, and then the screen blinks. It emits
 * "finished" at the end, which a click brings forward; with animations off, that is at once. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_FIGHT_TRANSITION (nm_fight_transition_get_type())
G_DECLARE_FINAL_TYPE(NmFightTransition, nm_fight_transition, NM, FIGHT_TRANSITION, GtkWidget)

/* Shows it. It stays until it is hidden. */
void nm_fight_transition_play(NmFightTransition *self);
