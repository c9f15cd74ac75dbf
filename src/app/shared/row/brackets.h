/* The brackets under the row, one for each word, in lanes: the longest words first. Those that
 * find no lane are left to the list of words. */
#pragma once

#include "view.h"

#include <adwaita.h>

enum {
    BRACKET_LANE = 21,
    BRACKETS_MARGIN = 5,
};

#define NM_TYPE_BRACKETS (nm_brackets_get_type())
G_DECLARE_FINAL_TYPE(NmBrackets, nm_brackets, NM, BRACKETS, GtkWidget)

void nm_brackets_show(NmBrackets *self, const View *view);
void nm_brackets_light(NmBrackets *self, int hit);

/* Sets the space between the cells above. */
void nm_brackets_set_gap(NmBrackets *self, int gap);
