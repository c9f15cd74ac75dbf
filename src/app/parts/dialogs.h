/* Questions to the player, over the window that `widget` is in. Saying yes activates `action`,
 * which takes no parameter, on the widget. */
#pragma once

#include <adwaita.h>

/* Says what failed and why, and offers to try again. */
void nm_offer_retry(GtkWidget *widget, const char *heading, const GError *error,
                    const char *action);

/* Asks before something that cannot be taken back; `verb` is on the button that does it. */
void nm_confirm(GtkWidget *widget, const char *heading, const char *body, const char *verb,
                const char *action);
