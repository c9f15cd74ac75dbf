/* The base class of the pages that show an adventure in progress: the chapter map, the deck and the
 * stages. Each keeps a reference to the adventure that it was last opened with. */
#pragma once

#include "adventure.h"
#include "host.h"

#define NM_TYPE_ADVENTURE_PAGE (nm_adventure_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NmAdventurePage, nm_adventure_page, NM, ADVENTURE_PAGE, NmPage)

struct _NmAdventurePageClass {
    NmPageClass parent_class;

    /* Called when the page is opened afresh, but not when the player comes back to it. It may be
     * NULL. */
    void (*reset)(NmAdventurePage *self);
};

/* Shows the page with this name, which must derive from this class. */
void nm_adventure_page_open(NmHost *host, const char *name, Adventure *adventure);

/* Shows an adventure where it stands: its stage or its fight with the chapter map behind, or else
 * the map. */
void nm_adventure_page_resume(NmHost *host, Adventure *adventure);

/* These are borrowed. `self` is any NmAdventurePage that has been opened. */
Adventure *nm_adventure_of(gpointer self);
const Journey *nm_journey_of(gpointer self);
