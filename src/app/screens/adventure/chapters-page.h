/* The chapter map: an adventure's stages with their stars, to go on with or to play again. */
#pragma once

#include "adventure.h"
#include "window.h"

#define NM_TYPE_CHAPTERS_PAGE (nm_chapters_page_get_type())
G_DECLARE_FINAL_TYPE(NmChaptersPage, nm_chapters_page, NM, CHAPTERS_PAGE, NmPage)

/* Shows the adventure where it was left: its stage or fight, with the map behind, or else the map.
 * The page keeps a reference. */
void nm_chapters_page_open(NmWindow *window, Adventure *adventure);
