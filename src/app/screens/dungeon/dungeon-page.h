/* A dungeon: its map, the hero's panel, and what is left to do. */
#pragma once

#include "stage-page.h"

#define NM_TYPE_DUNGEON_PAGE (nm_dungeon_page_get_type())
G_DECLARE_FINAL_TYPE(NmDungeonPage, nm_dungeon_page, NM, DUNGEON_PAGE, NmStagePage)
