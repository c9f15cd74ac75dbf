/* The window's actions on the player's words, which work over any page: win.add-word (with a
 * reading, or ""), win.import, win.study, win.undo-change and win.redo-change. */
#pragma once

#include <adwaita.h>

void word_actions_install(GtkWidgetClass *window_class);
