/* Fits its child to the window. In a large window, and for large text, it zooms, so that the game
 * keeps its proportions; in a narrow one it has the style class "narrow". It emits "adapted" when
 * that changes, and asks for no more room than a phone has. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_VIEWPORT (nm_viewport_get_type())
G_DECLARE_FINAL_TYPE(NmViewport, nm_viewport, NM, VIEWPORT, AdwBin)

gboolean nm_viewport_is_narrow(NmViewport *self);

/* Device pixels to a unit of the widget, with the zoom of any viewport that it is in. */
double nm_pixel_density(GtkWidget *widget);
