/* The list of screens: their pages by name, and the window's actions that lead to them. */
#pragma once

#include "host.h"

/* Returns the type of a page, which derives from NmPage. The name must be in the list. */
GType screens_page_type(const char *name);

void screens_install_actions(GtkWidgetClass *host_class);

/* Adds what the screens listen for on the whole window. */
void screens_attach(NmHost *host);

/* Has them forget what they remember of the database outside their pages. */
void screens_forget(NmHost *host);
