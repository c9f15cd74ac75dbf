/* One Ogg Vorbis file being played by GStreamer. A clip belongs to the thread that started it, and
 * runs in that thread's main context. */
#pragma once

#include <gio/gio.h>

typedef struct Clip Clip;

typedef enum {
    CLIP_ONCE,
    CLIP_LOOPS,
} ClipRepeat;

/* This is called when a clip has ended, faded out or failed. It must free the clip. */
typedef void (*ClipOver)(Clip *clip, gpointer data);

/* Starts GStreamer, which is slow. No clip may be started unless this gave TRUE. */
gboolean clip_set_up(void);

/* The caller owns the clip, which is NULL when nothing can be heard. */
Clip *clip_start(GFile *file, ClipRepeat repeat, double gain, ClipOver over, gpointer data);
void clip_free(Clip *clip);

gboolean clip_plays(const Clip *clip, GFile *file);
void clip_set_gain(Clip *clip, double gain);
void clip_fade_out(Clip *clip);
