/* Plays clips on a thread of its own, because GStreamer can take seconds to start and a sound
 * server can be slow to answer. Calls only queue a request. */
#pragma once

#include <gio/gio.h>

typedef struct Jukebox Jukebox;

Jukebox *jukebox_new(void);

/* Stops all sound and waits for the thread. */
void jukebox_free(Jukebox *jukebox);

/* Plays a file once, over whatever else is playing, unless it would come too late. */
void jukebox_play(Jukebox *jukebox, GFile *file, double gain);

/* Makes `file`, or NULL for none, the one that loops. If it already is, only its gain changes. */
void jukebox_loop(Jukebox *jukebox, GFile *file, double gain);
