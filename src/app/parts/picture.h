/* A widget that shows a piece of art, as large as fits, standing on its lower edge. It asks for no
 * size of its own: styles give it one. With the property "backdrop" it covers the widget instead.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "art.h"
#include "pack.h"

#define NM_TYPE_PICTURE (nm_picture_get_type())
G_DECLARE_FINAL_TYPE(NmPicture, nm_picture, NM, PICTURE, GtkWidget)

/* Shows a piece of the game's own art; in a template, that is the "art" property. */
GtkWidget *nm_icon_new(const char *name);

/* Returns a picture of a pack; NULL for a NULL name. */
Art *art_of_pack(const Pack *pack, const char *name);

GtkWidget *nm_portrait_new(const Pack *pack, const char *name);

void nm_picture_set_art(NmPicture *self, Art *art);
void nm_picture_set_pack_art(NmPicture *self, const Pack *pack, const char *name);

/* Makes it a backdrop, with the art's horizon this far down and its middle this far across. */
void nm_picture_set_horizon(NmPicture *self, int x, int y);
