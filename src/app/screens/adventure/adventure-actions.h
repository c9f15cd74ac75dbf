/* The window's ways into an adventure: win.adventure goes on with the one played last, or else
 * shows the slots, as win.saves does; win.open-pack asks for the folder of a player's own pack. */
#pragma once

#include "window.h"

void adventure_actions_install(GtkWidgetClass *window_class);

/* Shows the slots of the pack in a folder, or else all that is wrong with it. */
void adventure_open_pack(NmWindow *window, GFile *folder);
