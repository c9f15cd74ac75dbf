/* The way up a pagoda so far: the climber, and what comes of the tiles that it touches. A plain
 * value. Nothing in a pagoda moves by itself. */
#pragma once

#include "climber.h"
#include "stage.h"

enum {
    SINGED_STEPS = 30 /* from touching embers until the hero is back at the bell */
};

typedef enum {
    ASCENT_MOVEMENT = STAGE_OWN_EVENTS, /* subject: the Movement */
    ASCENT_GATHERS,                     /* subject: the orb */
    ASCENT_BELL_RINGS,                  /* at */
    ASCENT_SINGED,
    ASCENT_RETURNS, /* at: the haven */
} AscentEventKind;

typedef struct {
    Climber climber;
    Spot checkpoint; /* the last bell rung, or else the start */
    int gathered;    /* bit n is orb n */
    int singed;      /* the steps that are left of it */
    gboolean was_singed;
    gboolean meets_guard;
} Ascent;

Ascent ascent_new(const Pagoda *pagoda);

/* A sixtieth of a second. `events` is an array of StageEvent to append to, or NULL. */
void ascent_step(Ascent *ascent, const Pagoda *pagoda, ClimbKeys keys, GArray *events);

/* Whether steps with these keys would change nothing, and so can be left out. */
gboolean ascent_is_still(const Ascent *ascent, const Pagoda *pagoda, ClimbKeys keys);

/* Sets the hero down at the haven. */
void ascent_return(Ascent *ascent);

static inline gboolean ascent_has_orb(const Ascent *ascent, int orb)
{
    return (ascent->gathered >> orb) & 1;
}

int ascent_count_orbs(const Ascent *ascent);

void archive_ascent(Archive *archive, Ascent *ascent, const Pagoda *pagoda);
