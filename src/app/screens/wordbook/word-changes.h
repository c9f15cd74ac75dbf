/* What follows a change to the player's words in the window: a message with Undo, and a Wordbook
 * that has caught up. */
#pragma once

#include "host.h"

/* If the Wordbook is open and `added` is not NULL, it turns to
 * that word. A change of number 0 did nothing, and has no Undo. */
void word_changes_announce(NmHost *host, const char *text, gint64 number, Entry *added);

/* Removes one of the player's words, and closes its card. If that fails, a retry activates `action`
 * on the widget. */
void word_changes_remove(GtkWidget *widget, const Entry *entry, const char *action);

/* After a restore, when the numbers of changes stand for other changes. */
void word_changes_forget(NmHost *host);

/* Installs win.undo-change, which takes back the last change made in this window, and
 * win.redo-change. */
void word_changes_install_action(GtkWidgetClass *host_class);
