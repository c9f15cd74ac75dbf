/* A short message at the foot of the window, with a button if it offers something. A new one takes
 * the place of the last. libadwaita's own toasts would queue, and up to 1.2 crash when one is
 * dismissed as it comes in. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_TOAST (nm_toast_get_type())
G_DECLARE_FINAL_TYPE(NmToast, nm_toast, NM, TOAST, AdwBin)

/* `label` and `action` are the button's, or both NULL. The text is plain. */
void nm_toast_show(NmToast *self, const char *text, const char *label, const char *action);
void nm_toast_dismiss(NmToast *self);
