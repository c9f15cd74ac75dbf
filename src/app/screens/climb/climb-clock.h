/* Steps a climb 60 times a second by the clock, however often frames are drawn, with the keys that
 * are held on the keyboard and on the pad. It rests, and asks for no frames, while a step would
 * change nothing or the window is not the active one. */
#pragma once

#include "climb-pad.h"
#include "stage-page.h"

typedef struct ClimbClock ClimbClock;

/* The keyboard is heard while `stage` has the focus. The page must own all three, and
 * the caller owns the result. */
ClimbClock *climb_clock_new(NmStagePage *page, GtkWidget *stage, NmClimbPad *pad);
void climb_clock_free(ClimbClock *clock);

/* Sets it going, if there is anything to step. */
void climb_clock_wake(ClimbClock *clock);

/* Also lets go of the keyboard's keys. */
void climb_clock_stop(ClimbClock *clock);

gboolean climb_clock_is_running(const ClimbClock *clock);
