/* A scene: portraits over a background, and one line at a time. */
#pragma once

#include "stage-page.h"

#define NM_TYPE_SCENE_PAGE (nm_scene_page_get_type())
G_DECLARE_FINAL_TYPE(NmScenePage, nm_scene_page, NM, SCENE_PAGE, NmStagePage)
