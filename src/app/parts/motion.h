/* Whether things move. One setting decides it for GTK, libadwaita, the style sheets and the game's
 * own code: gtk-enable-animations, which adw_get_enable_animations() reads.
 *
 * Idle motion also runs only while someone is there: the window has the style class "player-active"
 * from any input until ten seconds pass without one, or until it loses the focus. */
#pragma once

#include <adwaita.h>

/* Turns animations off in this program for as long as the desktop asks for reduced motion. */
void nm_follow_reduced_motion(void);

void nm_watch_activity(GtkWindow *window);

/* Returns whether a widget should be moving of its own accord now. */
gboolean nm_may_move_idly(GtkWidget *widget);
