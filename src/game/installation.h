/* Where the game's own files are. They are found from the running program, which is in bin/ of a
 * prefix or in src/ of a build folder, so either can be moved. The caller owns each path. */
#pragma once

#include <glib.h>

char *installation_lexicon_folder(void);
char *installation_schema_folder(void);

/* Takes the locale from the environment, and finds the translations. */
void installation_set_up_locale(void);
