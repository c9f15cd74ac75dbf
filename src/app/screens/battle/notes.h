/* Lines that say what each gimmick on the row, and each gifted tile, does; and for a placed
 * tile, why its ability will or will not wake. */
#pragma once

#include "view.h"

#include <adwaita.h>

void notes_append(GtkBox *box, const View *view);
