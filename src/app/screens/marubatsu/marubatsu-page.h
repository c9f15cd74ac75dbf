/* The page of ○× at the tea house. */
#pragma once

#include "stage-page.h"

#define NM_TYPE_MARUBATSU_PAGE (nm_marubatsu_page_get_type())
G_DECLARE_FINAL_TYPE(NmMarubatsuPage, nm_marubatsu_page, NM, MARUBATSU_PAGE, NmStagePage)
