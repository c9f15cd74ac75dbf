/* The application: owns the game and the settings, and opens the one window. */
#pragma once

#include "game.h"

#include <adwaita.h>

/* For what the first frame, which shows the menu of home, need not wait for. */
#define NM_PRIORITY_AFTER_FRAME G_PRIORITY_LOW

#define NM_RESOURCES "/io/github/nanamoji/Nanamoji"

#define NM_TYPE_APPLICATION (nm_application_get_type())
G_DECLARE_FINAL_TYPE(NmApplication, nm_application, NM, APPLICATION, AdwApplication)

NmApplication *nm_application_new(void);

/* These belong to the running application. */
Game *nm_game(void);
GSettings *nm_settings(void);

/* The seed for a new run: the one given with --seed, or else a random one. */
guint64 nm_seed(void);
