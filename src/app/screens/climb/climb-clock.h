/* Steps a climb 60 times a second by the clock, however often frames are drawn, with the keys that
 * are held on the keyboard and on the pad. It rests, and asks for no frames, while a step would
 * change nothing or the window is not the active one. */
#pragma once

#include "climb-pad.h"
#include "stage-page.h"

typedef struct Pacer Pacer;

/* The keyboard is heard while `stage` has the focus. The page must own all three. */
Pacer *pacer_new(NmStagePage *page, GtkWidget *stage, NmPad *pad);
void pacer_free(Pacer *pacer);

/* Sets it going, if there is anything to step. */
void pacer_wake(Pacer *pacer);

/* Also lets go of the keyboard's keys. */
void pacer_stop(Pacer *pacer);

gboolean pacer_is_running(const Pacer *pacer);
