/* Telling a screen reader what has just happened. */
#pragma once

#include <adwaita.h>

/* Makes `text` the description of whatever has the focus in the widget's window, which screen
 * readers speak when it changes. So move the focus first. It lasts until the next announcement. */
void nm_announce(gpointer widget, const char *text);
