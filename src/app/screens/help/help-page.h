/* How to Play: the rules on one illustrated card. */
#pragma once

#include "page.h"

#define NM_TYPE_HELP_PAGE (nm_help_page_get_type())
G_DECLARE_FINAL_TYPE(NmHelpPage, nm_help_page, NM, HELP_PAGE, NmPage)
