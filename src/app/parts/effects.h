/* A layer over a page for things that move across it. It takes the sprites that it is given,
 * and drops each when it has played. With animations off, nothing shows. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_EFFECTS (nm_effects_get_type())
G_DECLARE_FINAL_TYPE(NmEffects, nm_effects, NM, EFFECTS, GtkWidget)

/* Returns where a widget is on the layer. */
graphene_rect_t nm_effects_locate(NmEffects *self, GtkWidget *widget);

/* Has a sprite rise from the middle of a widget. */
void nm_effects_float(NmEffects *self, GtkWidget *sprite, GtkWidget *from);
void nm_effects_float_text(NmEffects *self, const char *text, const char *classes, GtkWidget *from);

/* Has a sprite fly from one widget to another, and end at its size. */
void nm_effects_fly(NmEffects *self, GtkWidget *sprite, GtkWidget *from, GtkWidget *to);

/* Keeps a sprite in one place for some time, while its styles animate it. */
void nm_effects_stand(NmEffects *self, GtkWidget *sprite, const graphene_rect_t *at, guint ms);

/* Sets the one sprite that is under the pointer, which shows even with animations off. NULL drops
 * it. */
void nm_effects_carry(NmEffects *self, GtkWidget *sprite);
void nm_effects_move_carried(NmEffects *self, const graphene_rect_t *to);

/* Ends every sprite that is playing. */
void nm_effects_skip(NmEffects *self);
