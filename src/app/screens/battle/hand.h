/* The hand: seven spirits on a shelf. Each activates battle.tile with its slot. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_HAND (nm_hand_get_type())
G_DECLARE_FINAL_TYPE(NmHand, nm_hand, NM, HAND, GtkWidget)

void nm_hand_show(NmHand *self, const View *view);
GtkWidget *nm_hand_tile(NmHand *self, int slot);
