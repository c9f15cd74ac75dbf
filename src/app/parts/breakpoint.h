/* The one place that knows whether the window is narrow.
 *
 * Sizes and spacing follow the style class "narrow" in the style sheets. Any other difference is a
 * property that has a second value while the window is narrow. A template lists those after its
 * widgets, much as AdwBreakpoint does from libadwaita 1.4 on:
 *
 *     <object class="NmBreakpoint">
 *       <setter object="halves" property="orientation">vertical</setter>
 *     </object>
 *
 * The value that the property has at first is its value in a wide window, and nothing else should
 * set it afterwards. A setter may run before the template's children are bound to their fields. */
#pragma once

#include <gtk/gtk.h>

#define NM_TYPE_BREAKPOINT (nm_breakpoint_get_type())
G_DECLARE_FINAL_TYPE(NmBreakpoint, nm_breakpoint, NM, BREAKPOINT, GObject)

/* Does what a <setter> does, for an object that is made in code. The value is given as for
 * g_object_set(). */
void nm_set_when_narrow(gpointer object, const char *property, ...);

/* Applies or takes back every setter. Only the window calls it. */
void nm_breakpoint_apply(gboolean is_narrow);
