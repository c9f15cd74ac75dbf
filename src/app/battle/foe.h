/* An enemy: what it will do and when, its figure, and a card with its HP and weaknesses. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_FOE (nm_foe_get_type())
G_DECLARE_FINAL_TYPE(NmFoe, nm_foe, NM, FOE, GtkWidget)

void nm_foe_show(NmFoe *self, const View *view, int index, gboolean narrow);
GtkWidget *nm_foe_figure(NmFoe *self);

/* What an enemy has announced, in a sentence. The caller owns it. */
char *describe_intent(const Enemy *enemy, const Battle *battle);
