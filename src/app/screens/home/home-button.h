/* A button of the home menu. Its properties are "icon" and "title", and two that may be empty: a
 * "detail" under the title, and a "badge" at the end. The title is also its accessible name, until
 * it is given another. */
#pragma once

#include <gtk/gtk.h>

#define NM_TYPE_HOME_BUTTON (nm_home_button_get_type())
G_DECLARE_FINAL_TYPE(NmHomeButton, nm_home_button, NM, HOME_BUTTON, GtkButton)
