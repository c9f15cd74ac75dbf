#include "sound-thread.h"

#include "clip.h"

enum {
    MAX_CLIPS = 12,
    TOO_LATE_US = 300 * G_TIME_SPAN_MILLISECOND,
};

/* After jukebox_new(), only the thread touches the clips. */
struct Jukebox {
    GThread *thread;
    GMainLoop *loop;
    gboolean can_play;
    GPtrArray *clips;
    Clip *music; /* one of the clips, or NULL */
};

typedef struct Request Request;
struct Request {
    void (*serve)(const Request *request);
    Jukebox *jukebox;
    GFile *file;
    double gain;
    gint64 time;
};

static void forget_clip(Clip *clip, gpointer data)
{
    Jukebox *jukebox = data;
    if (jukebox->music == clip)
        jukebox->music = NULL;
    g_ptr_array_remove(jukebox->clips, clip);
}

static Clip *start_clip(const Request *request, ClipRepeat repeat)
{
    Jukebox *jukebox = request->jukebox;
    Clip *clip = jukebox->can_play
                     ? clip_start(request->file, repeat, request->gain, forget_clip, jukebox)
                     : NULL;
    if (clip)
        g_ptr_array_add(jukebox->clips, clip);
    return clip;
}

static void serve_play(const Request *request)
{
    if (request->jukebox->clips->len < MAX_CLIPS &&
        g_get_monotonic_time() - request->time < TOO_LATE_US)
        start_clip(request, CLIP_ONCE);
}

static void serve_loop(const Request *request)
{
    Jukebox *jukebox = request->jukebox;
    if (jukebox->music && request->file && clip_plays(jukebox->music, request->file)) {
        clip_set_gain(jukebox->music, request->gain);
        return;
    }
    g_clear_pointer(&jukebox->music, clip_fade_out);
    if (request->file)
        jukebox->music = start_clip(request, CLIP_LOOPS);
}

static void serve_quit(const Request *request)
{
    g_main_loop_quit(request->jukebox->loop);
}

static gboolean serve(gpointer data)
{
    const Request *request = data;
    request->serve(request);
    return G_SOURCE_REMOVE;
}

static void request_free(gpointer data)
{
    Request *request = data;
    g_clear_object(&request->file);
    g_free(request);
}

static void ask(Jukebox *jukebox, void (*what)(const Request *), GFile *file, double gain)
{
    Request *request = g_new(Request, 1);
    *request =
        (Request){what, jukebox, file ? g_object_ref(file) : NULL, gain, g_get_monotonic_time()};
    g_main_context_invoke_full(g_main_loop_get_context(jukebox->loop), G_PRIORITY_DEFAULT, serve,
                               request, request_free);
}

static gpointer run(gpointer data)
{
    Jukebox *jukebox = data;
    GMainContext *context = g_main_loop_get_context(jukebox->loop);
    g_main_context_push_thread_default(context);
    jukebox->can_play = clip_set_up();
    jukebox->clips = g_ptr_array_new_with_free_func((GDestroyNotify)clip_free);
    g_main_loop_run(jukebox->loop);
    g_ptr_array_unref(jukebox->clips);
    g_main_context_pop_thread_default(context);
    return NULL;
}

Jukebox *jukebox_new(void)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    Jukebox *jukebox = g_new0(Jukebox, 1);
    jukebox->loop = g_main_loop_new(context, FALSE);
    jukebox->thread = g_thread_new("sound", run, jukebox);
    return jukebox;
}

void jukebox_free(Jukebox *jukebox)
{
    ask(jukebox, serve_quit, NULL, 0);
    g_thread_join(jukebox->thread);
    g_main_loop_unref(jukebox->loop);
    g_free(jukebox);
}

void jukebox_play(Jukebox *jukebox, GFile *file, double gain)
{
    ask(jukebox, serve_play, file, gain);
}

void jukebox_loop(Jukebox *jukebox, GFile *file, double gain)
{
    ask(jukebox, serve_loop, file, gain);
}
