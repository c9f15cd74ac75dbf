/* The picture on the home page: the shrine, the game's name on four spirits, and three of the
 * cast. Its child is the menu, which stands beside the picture or, with the property "menu-below",
 * under it. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_TITLE_SCENE (nm_title_scene_get_type())
G_DECLARE_FINAL_TYPE(NmTitleScene, nm_title_scene, NM, TITLE_SCENE, AdwBin)
