/* The layer on which a card comes up over a page. While it holds one, it dims the siblings that
 * come before it and keeps all input from them. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_CARD_LAYER (nm_card_layer_get_type())
G_DECLARE_FINAL_TYPE(NmCardLayer, nm_card_layer, NM, CARD_LAYER, AdwBin)

/* Takes a card, shows it in place of any other, and gives it the focus. */
void nm_card_layer_open(NmCardLayer *self, GtkWidget *card);
void nm_card_layer_close(NmCardLayer *self);

/* Returns the card that is up, which the layer owns, or NULL. */
GtkWidget *nm_card_layer_get_card(NmCardLayer *self);
