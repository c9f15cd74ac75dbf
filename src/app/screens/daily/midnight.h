/* For a page that shows something of today. */
#pragma once

#include <adwaita.h>

/* Calls `changed` with the widget, for as long as that lives, soon after the local date changes. */
void watch_midnight(GtkWidget *widget, void (*changed)(gpointer widget));
