/* The page of a pagoda climb. */
#pragma once

#include "stage-page.h"

#define NM_TYPE_CLIMB_PAGE (nm_climb_page_get_type())
G_DECLARE_FINAL_TYPE(NmClimbPage, nm_climb_page, NM, CLIMB_PAGE, NmStagePage)
