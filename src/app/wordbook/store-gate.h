/* Nothing is played on a database that is not sound. Before the window opens the whole of it is
 * checked, and if it is damaged, too new or out of reach, the player is asked what to do. */
#pragma once

#include <adwaita.h>

typedef void (*StoreReady)(GtkApplication *application);

/* Calls `ready` once the database is sound, which is usually at once; or never, if the player
 * quits. */
void store_gate_pass(GtkApplication *application, StoreReady ready);
