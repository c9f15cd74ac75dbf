#include "sound-thread.h"

#include "clip.h"

enum {
    MAX_CLIPS = 12,
    TOO_LATE_US = 300 * G_TIME_SPAN_MILLISECOND,
};

/* After sound_thread_new(), only the thread touches the clips. */
struct SoundThread {
    GThread *thread;
    GMainLoop *loop;
    gboolean can_play;
    GPtrArray *clips;
    Clip *music; /* one of the clips, or NULL */
};

typedef struct Request Request;
struct Request {
    void (*serve)(const Request *request);
    SoundThread *player;
    GFile *file;
    double gain;
    gint64 time;
};

static void forget_clip(Clip *clip, gpointer data)
{
    SoundThread *player = data;
    if (player->music == clip)
        player->music = NULL;
    g_ptr_array_remove(player->clips, clip);
}

static Clip *start_clip(const Request *request, ClipRepeat repeat)
{
    SoundThread *player = request->player;
    Clip *clip = player->can_play
                     ? clip_start(request->file, repeat, request->gain, forget_clip, player)
                     : NULL;
    if (clip)
        g_ptr_array_add(player->clips, clip);
    return clip;
}

static void serve_play(const Request *request)
{
    if (request->player->clips->len < MAX_CLIPS &&
        g_get_monotonic_time() - request->time < TOO_LATE_US)
        start_clip(request, CLIP_ONCE);
}

static void serve_loop(const Request *request)
{
    SoundThread *player = request->player;
    if (player->music && request->file && clip_plays(player->music, request->file)) {
        clip_set_gain(player->music, request->gain);
        return;
    }
    g_clear_pointer(&player->music, clip_fade_out);
    if (request->file)
        player->music = start_clip(request, CLIP_LOOPS);
}

static void serve_quit(const Request *request)
{
    g_main_loop_quit(request->player->loop);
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

static void ask(SoundThread *player, void (*what)(const Request *), GFile *file, double gain)
{
    Request *request = g_new(Request, 1);
    *request =
        (Request){what, player, file ? g_object_ref(file) : NULL, gain, g_get_monotonic_time()};
    g_main_context_invoke_full(g_main_loop_get_context(player->loop), G_PRIORITY_DEFAULT, serve,
                               request, request_free);
}

static gpointer run(gpointer data)
{
    SoundThread *player = data;
    GMainContext *context = g_main_loop_get_context(player->loop);
    g_main_context_push_thread_default(context);
    player->can_play = clip_set_up();
    player->clips = g_ptr_array_new_with_free_func((GDestroyNotify)clip_free);
    g_main_loop_run(player->loop);
    g_ptr_array_unref(player->clips);
    g_main_context_pop_thread_default(context);
    return NULL;
}

SoundThread *sound_thread_new(void)
{
    g_autoptr(GMainContext) context = g_main_context_new();
    SoundThread *player = g_new0(SoundThread, 1);
    player->loop = g_main_loop_new(context, FALSE);
    player->thread = g_thread_new("sound", run, player);
    return player;
}

void sound_thread_free(SoundThread *player)
{
    ask(player, serve_quit, NULL, 0);
    g_thread_join(player->thread);
    g_main_loop_unref(player->loop);
    g_free(player);
}

void sound_thread_play(SoundThread *player, GFile *file, double gain)
{
    ask(player, serve_play, file, gain);
}

void sound_thread_loop(SoundThread *player, GFile *file, double gain)
{
    ask(player, serve_loop, file, gain);
}
