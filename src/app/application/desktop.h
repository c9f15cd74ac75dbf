/* The windows that every desktop application has. Each is modal over `parent`, and ends itself. */
#pragma once

#include <adwaita.h>

void nm_show_about(GtkWindow *parent);
void nm_show_preferences(GtkWindow *parent);
void nm_show_shortcuts(GtkWindow *parent);
