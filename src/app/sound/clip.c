#include "clip.h"

#include <gst/gst.h>

/* Spelt out, rather than left to playbin: it starts sooner, a pack's file reaches one decoder only,
 * and the gain stays apart from the volume that the desktop keeps for the game. */
#define PIPELINE                                                                                   \
    "giosrc name=source ! oggdemux ! vorbisdec ! audioconvert ! volume name=gain ! pulsesink"

enum {
    FADE_STEPS = 20,
    FADE_STEP_MS = 25,
    /* Anything shorter would spend its time seeking. */
    SHORTEST_LOOP_MS = 100,
};

struct Clip {
    GFile *file;
    GstElement *pipeline;
    GstElement *volume;
    gboolean awaits_loop;
    double gain;
    GSource *fade;
    int fade_steps_left;
    ClipOver over;
    gpointer data;
};

gboolean clip_set_up(void)
{
    return gst_init_check(NULL, NULL, NULL);
}

/* A segment's end is announced while its last samples are still queued, so the next has no gap. */
static gboolean play_segment(Clip *clip, GstSeekFlags flags)
{
    return gst_element_seek_simple(clip->pipeline, GST_FORMAT_TIME,
                                   flags | GST_SEEK_FLAG_SEGMENT | GST_SEEK_FLAG_ACCURATE, 0);
}

static gboolean begin_loop(Clip *clip)
{
    gint64 duration = 0;
    clip->awaits_loop = FALSE;
    return gst_element_query_duration(clip->pipeline, GST_FORMAT_TIME, &duration) &&
           duration >= SHORTEST_LOOP_MS * GST_MSECOND && play_segment(clip, GST_SEEK_FLAG_FLUSH) &&
           gst_element_set_state(clip->pipeline, GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE;
}

static gboolean goes_on_after(Clip *clip, GstMessage *message)
{
    switch (GST_MESSAGE_TYPE(message)) {
    case GST_MESSAGE_ASYNC_DONE:
        return !clip->awaits_loop || begin_loop(clip);
    case GST_MESSAGE_SEGMENT_DONE:
        return play_segment(clip, GST_SEEK_FLAG_NONE);
    case GST_MESSAGE_EOS:
    case GST_MESSAGE_ERROR:
        return FALSE;
    default:
        return TRUE;
    }
}

static gboolean note_message(G_GNUC_UNUSED GstBus *bus, GstMessage *message, gpointer data)
{
    Clip *clip = data;
    if (!goes_on_after(clip, message))
        clip->over(clip, clip->data);
    return G_SOURCE_CONTINUE;
}

Clip *clip_start(GFile *file, ClipRepeat repeat, double gain, ClipOver over, gpointer data)
{
    g_autoptr(GError) error = NULL;
    GstElement *pipeline =
        gst_parse_launch_full(PIPELINE, NULL, GST_PARSE_FLAG_FATAL_ERRORS, &error);
    if (!pipeline) {
        g_debug("No sound: %s", error->message);
        return NULL;
    }
    Clip *clip = g_new(Clip, 1);
    *clip = (Clip){.file = g_object_ref(file),
                   .pipeline = gst_object_ref_sink(pipeline),
                   .volume = gst_bin_get_by_name(GST_BIN(pipeline), "gain"),
                   .awaits_loop = repeat == CLIP_LOOPS,
                   .over = over,
                   .data = data};
    gst_child_proxy_set(GST_CHILD_PROXY(pipeline), "source::file", file, NULL);
    clip_set_gain(clip, gain);
    gst_bus_add_watch(GST_ELEMENT_BUS(pipeline), note_message, clip);

    const GstState state = clip->awaits_loop ? GST_STATE_PAUSED : GST_STATE_PLAYING;
    if (gst_element_set_state(pipeline, state) == GST_STATE_CHANGE_FAILURE)
        g_clear_pointer(&clip, clip_free);
    return clip;
}

void clip_free(Clip *clip)
{
    if (clip->fade)
        g_source_destroy(clip->fade);
    g_clear_pointer(&clip->fade, g_source_unref);
    gst_bus_remove_watch(GST_ELEMENT_BUS(clip->pipeline));
    gst_element_set_state(clip->pipeline, GST_STATE_NULL);
    gst_object_unref(clip->volume);
    gst_object_unref(clip->pipeline);
    g_object_unref(clip->file);
    g_free(clip);
}

gboolean clip_plays(const Clip *clip, GFile *file)
{
    return g_file_equal(clip->file, file);
}

void clip_set_gain(Clip *clip, double gain)
{
    clip->gain = gain;
    g_object_set(clip->volume, "volume", gain, NULL);
}

/* The steps after silence let the sound server play what it has queued. */
static gboolean fade_step(gpointer data)
{
    Clip *clip = data;
    clip->fade_steps_left--;
    const double left = (double)MAX(clip->fade_steps_left, 0) / FADE_STEPS;
    g_object_set(clip->volume, "volume", clip->gain * left * left, NULL);
    if (clip->fade_steps_left == -FADE_STEPS)
        clip->over(clip, clip->data);
    return G_SOURCE_CONTINUE;
}

void clip_fade_out(Clip *clip)
{
    clip->fade_steps_left = FADE_STEPS;
    clip->fade = g_timeout_source_new(FADE_STEP_MS);
    g_source_set_callback(clip->fade, fade_step, clip, NULL);
    g_source_attach(clip->fade, g_main_context_get_thread_default());
}
