/* The hero: a figure over a card with level, HP and exp. With the property "strip" it is one line
 * with a portrait instead, and without "shows-exp" it has no bar for exp. */
#pragma once

#include "pack.h"

#include <adwaita.h>

#define NM_TYPE_HERO (nm_hero_get_type())
G_DECLARE_FINAL_TYPE(NmHero, nm_hero, NM, HERO, GtkBox)

/* Borrows the look of someone who is shown in the hero's place. It may be NULL. */
void nm_hero_set_stand_in(NmHero *self, const Look *look);

/* `at_stake` is the HP that the hero is about to lose. */
void nm_hero_show(NmHero *self, const Pack *pack, const Fighter *hero, int at_stake);

/* Returns the picture, for effects to play on. */
GtkWidget *nm_hero_figure(NmHero *self);
