/* The keys of a climb on the screen, for the mouse and for any number of fingers. A finger can
 * slide from key to key. It emits "changed" when nm_climb_pad_keys() has. */
#pragma once

#include "climber.h"

#include <adwaita.h>

#define NM_TYPE_CLIMB_PAD (nm_climb_pad_get_type())
G_DECLARE_FINAL_TYPE(NmClimbPad, nm_climb_pad, NM, CLIMB_PAD, GtkBox)

ClimbKeys nm_climb_pad_keys(NmClimbPad *self);
