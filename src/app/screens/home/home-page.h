/* Home: the ways to play, the difficulty, and the records. */
#pragma once

#include "page.h"

#define NM_TYPE_HOME_PAGE (nm_home_page_get_type())
G_DECLARE_FINAL_TYPE(NmHomePage, nm_home_page, NM, HOME_PAGE, NmPage)
