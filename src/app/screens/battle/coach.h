/* The fox who explains things: lessons, a gimmick met for the first time, a move that failed. */
#pragma once

#include "pack.h"

#include <adwaita.h>

#define NM_TYPE_COACH (nm_coach_get_type())
G_DECLARE_FINAL_TYPE(NmCoach, nm_coach, NM, COACH, GtkBox)

void nm_coach_set_guide(NmCoach *self, const Pack *pack, const char *art);

/* With no text it hides. A lesson can be skipped; anything else is closed by battle.dismiss. */
void nm_coach_say(NmCoach *self, const char *text, gboolean is_lesson);

/* Returns what it is saying, or "". */
const char *nm_coach_said(NmCoach *self);
