/* A layer over the battle for things that move across it. It takes the sprites that it is given,
 * and drops each when it has played. With animations off, nothing shows. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_EFFECTS (nm_effects_get_type())
G_DECLARE_FINAL_TYPE(NmEffects, nm_effects, NM, EFFECTS, GtkWidget)

/* Where a widget is on the layer. */
graphene_rect_t nm_effects_locate(NmEffects *self, GtkWidget *widget);

/* A sprite that rises from the middle of a widget. */
void nm_effects_float(NmEffects *self, GtkWidget *sprite, GtkWidget *from);
void nm_effects_float_text(NmEffects *self, const char *text, const char *classes, GtkWidget *from);

/* A sprite that flies from one widget to another, and ends at its size. */
void nm_effects_fly(NmEffects *self, GtkWidget *sprite, GtkWidget *from, GtkWidget *to);

/* A sprite that stays in one place for some time, while its styles animate it. */
void nm_effects_stand(NmEffects *self, GtkWidget *sprite, const graphene_rect_t *at, guint ms);

/* The one sprite that is under the pointer; this does show with animations off. NULL drops it. */
void nm_effects_carry(NmEffects *self, GtkWidget *sprite);
void nm_effects_move_carried(NmEffects *self, const graphene_rect_t *to);

/* Ends every sprite that is playing. */
void nm_effects_skip(NmEffects *self);
