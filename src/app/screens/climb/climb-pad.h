/* The keys of a climb on the screen, for the mouse and for any number of fingers. A finger can
 * slide from key to key. It emits "changed" when nm_pad_keys() has. */
#pragma once

#include "climber.h"

#include <adwaita.h>

#define NM_TYPE_PAD (nm_pad_get_type())
G_DECLARE_FINAL_TYPE(NmPad, nm_pad, NM, PAD, GtkBox)

ClimbKeys nm_pad_keys(NmPad *self);
