/* Back Up… and Restore… in the window's menu. */
#pragma once

#include <gtk/gtk.h>

/* Installs win.back-up and win.restore. */
void backup_actions_install(GtkWidgetClass *host_class);
