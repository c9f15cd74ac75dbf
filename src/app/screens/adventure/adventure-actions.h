/* The window's ways into an adventure: win.adventure goes on with the one played last, or else
 * shows the slots, as win.saves does; win.open-pack asks for the folder of a player's own pack. */
#pragma once

#include "host.h"

void adventure_actions_install(GtkWidgetClass *host_class);

/* Shows the slots of the pack in a folder, or else all that is wrong with it. */
void adventure_open_pack(NmHost *host, GFile *folder);
