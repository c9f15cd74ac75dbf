/* Practice: any row, hand and enemies, typed or drawn, with the solver's best plays. */
#pragma once

#include "page.h"

#define NM_TYPE_PRACTICE_PAGE (nm_practice_page_get_type())
G_DECLARE_FINAL_TYPE(NmPracticePage, nm_practice_page, NM, PRACTICE_PAGE, NmPage)
