/* A journey as a versioned snapshot, which names stages, spirits and yōkai by their ids. */
#pragma once

#include "journey.h"

/* The caller owns the text. */
char *journey_save(const Journey *journey);

/* Reads the party and the stars, and which stage was in progress: enough to describe the journey,
 * and to know which words it needs. It is left on the map, with that stage in `stage_state`. */
gboolean journey_peek(const char *snapshot, const Campaign *campaign, Journey *journey,
                      GError **error);

/* Completes a journey from journey_peek(). If the pack has changed, the stage starts again; if the
 * answer has left the dictionary, the row is dealt again. */
void journey_resume(Journey *journey, const char *snapshot, const WordSource *words);

/* Whether a snapshot was saved with these very files, wherever they lay. */
gboolean journey_is_of_edition(const char *snapshot, const Campaign *campaign);
