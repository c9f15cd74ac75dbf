/* The chapter map: an adventure's stages with their stars, to go on with or to play again. */
#pragma once

#include "adventure-page.h"

#define NM_TYPE_CHAPTERS_PAGE (nm_chapters_page_get_type())
G_DECLARE_FINAL_TYPE(NmChaptersPage, nm_chapters_page, NM, CHAPTERS_PAGE, NmAdventurePage)
