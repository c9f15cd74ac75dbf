/* The hero: a figure over a card with level, HP and exp; when narrow, a strip with a portrait. */
#pragma once

#include "view.h"

#include <adwaita.h>

#define NM_TYPE_HERO (nm_hero_get_type())
G_DECLARE_FINAL_TYPE(NmHero, nm_hero, NM, HERO, GtkBox)

/* Who is shown in the hero's place, or NULL. It is borrowed. */
void nm_hero_set_stand_in(NmHero *self, const Look *look);

void nm_hero_show(NmHero *self, const View *view, const Scoreboard *scoreboard, gboolean narrow);

/* As a strip, outside a battle. */
void nm_hero_show_strip(NmHero *self, const Pack *pack, const Fighter *hero);

GtkWidget *nm_hero_figure(NmHero *self);
