/* The keys of a way up a pagoda, which proves that it can be climbed. In memory it is the ClimbKeys
 * of each step. As text, each line is a number of steps and the keys held for them: "12 left jump".
 */
#pragma once

#include "ascent.h"

enum {
    REPLAY_MOST_STEPS = 10 * 60 * STEPS_A_SECOND
};

/* NULL if it has faults, which are noted. The caller owns the replay. */
GByteArray *replay_read(Pack *pack, const char *path);

/* The caller owns the text. */
char *replay_to_text(const GByteArray *replay);

/* Plays it from the start until it ends or the guard is met. */
Ascent replay_play(const GByteArray *replay, const Pagoda *pagoda);
