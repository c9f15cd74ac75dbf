/* Plays clips on a thread of its own, because GStreamer can take seconds to start and a sound
 * server can be slow to answer. Calls only queue a request. */
#pragma once

#include <gio/gio.h>

typedef struct SoundThread SoundThread;

/* The caller owns the result. */
SoundThread *sound_thread_new(void);

/* Stops all sound and waits for the thread. */
void sound_thread_free(SoundThread *player);

/* Plays a file once, over whatever else is playing, unless it would come too late. */
void sound_thread_play(SoundThread *player, GFile *file, double gain);

/* Makes `file`, or NULL for none, the one that loops. If it already is, only its gain changes. */
void sound_thread_loop(SoundThread *player, GFile *file, double gain);
