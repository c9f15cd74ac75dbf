/* A visual-novel scene: the lines of a script, with the fights and rewards between them. It gives
 * stars only if it has a fight: those of the fight's average turn, and at least one. */
#pragma once

#include "script.h"

extern const StageKind scene_kind;

typedef enum {
    SCENE_ADVANCE, /* It goes to the next line, or after a lost fight into that again. */
    SCENE_SKIP,    /* It goes to the next fight or the end, and gives the rewards on the way. */
} SceneVerb;

/* The line on the screen: while a fight is due, the one before it. */
const Cue *scene_line(const StageState *stage_state);

/* The lines so far, oldest first and ending in this one. The caller owns the array of Cue *. */
GPtrArray *scene_backlog(const StageState *stage_state);

/* Whether the scene's fight has been lost, and waits to be tried again. */
gboolean scene_awaits_retry(const StageState *stage_state);
