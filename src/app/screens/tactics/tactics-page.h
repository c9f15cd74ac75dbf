/* The page of a war over towns. */
#pragma once

#include "stage-page.h"

#define NM_TYPE_TACTICS_PAGE (nm_tactics_page_get_type())
G_DECLARE_FINAL_TYPE(NmTacticsPage, nm_tactics_page, NM, TACTICS_PAGE, NmStagePage)
