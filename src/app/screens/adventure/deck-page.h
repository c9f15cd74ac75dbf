/* The deck: every spirit of the campaign, to take along or leave, and the charms. */
#pragma once

#include "adventure-page.h"

#define NM_TYPE_DECK_PAGE (nm_deck_page_get_type())
G_DECLARE_FINAL_TYPE(NmDeckPage, nm_deck_page, NM, DECK_PAGE, NmAdventurePage)
