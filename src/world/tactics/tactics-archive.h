/* A war in a save. */
#pragma once

#include "stage.h"

void tactics_archive(Archive *archive, StageState *stage_state);
