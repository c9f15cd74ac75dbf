/* Fits the game to the window, and asks for no more room than a phone has. In a large window, and
 * for large text, it zooms its child so that the game keeps its proportions. It also decides when
 * the window is narrow: it then has the style class "narrow", and applies the breakpoint. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_ZOOM_BIN (nm_zoom_bin_get_type())
G_DECLARE_FINAL_TYPE(NmZoomBin, nm_zoom_bin, NM, ZOOM_BIN, AdwBin)

/* Returns the device pixels to one unit of a widget, which include any zoom. */
double nm_pixel_density(GtkWidget *widget);
