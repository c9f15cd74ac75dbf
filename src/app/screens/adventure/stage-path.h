/* The stages of a chapter, along a dotted road that winds to fit the width. Each stage that is open
 * is a button, which activates chapters.stage with the stage's number. */
#pragma once

#include "journey.h"

#include <adwaita.h>

#define NM_TYPE_STAGE_PATH (nm_stage_path_get_type())
G_DECLARE_FINAL_TYPE(NmStagePath, nm_stage_path, NM, STAGE_PATH, GtkWidget)

/* The hero stands on `here`, which may be NULL or of another chapter. */
void nm_stage_path_show(NmStagePath *self, const Journey *journey, int chapter, const Stage *here);
