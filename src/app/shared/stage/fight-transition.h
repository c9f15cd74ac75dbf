/* The way into a fight: squares spiral out from the centre, and then the screen blinks. It emits
 * "drawn" at the end, which a click brings forward; with animations off, that is at once. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_CURTAIN (nm_curtain_get_type())
G_DECLARE_FINAL_TYPE(NmCurtain, nm_curtain, NM, CURTAIN, GtkWidget)

/* Shows it. It stays until it is hidden. */
void nm_curtain_draw(NmCurtain *self);
