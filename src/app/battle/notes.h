/* Lines that say what each gimmick on the row, and each gifted tile in the hand, does. */
#pragma once

#include "view.h"

#include <adwaita.h>

void notes_append(GtkBox *box, const View *view);
