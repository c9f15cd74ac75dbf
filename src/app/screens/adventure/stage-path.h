/* The stages of a chapter, along a dotted road that winds to fit the width. Each stage that is open
 * is a button, which activates chapters.stage with the stage's number. */
#pragma once

#include "journey.h"

#include <adwaita.h>

#define NM_TYPE_TRAIL (nm_trail_get_type())
G_DECLARE_FINAL_TYPE(NmTrail, nm_trail, NM, TRAIL, GtkWidget)

/* The hero stands on `here`, which may be NULL or of another chapter. */
void nm_trail_show(NmTrail *self, const Journey *journey, int chapter, const Stage *here);
