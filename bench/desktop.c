#include "desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xdamage.h>
#include <string.h>

enum {
    BACKDROP = 0xFF00FF, /* a colour that no window has */
    PROBE = 400,         /* how far down and across the screen is watched */
    PATIENCE_SECONDS = 20,
    MOMENT_US = 1000,
    LEAST_FRAME_MS = 4, /* Drawing that is closer together than this counts as one frame. */
};

struct Desktop {
    char *home;
    GTestDBus *bus;
    GSubprocess *server;
    Display *display;
    GSubprocessLauncher *launcher;
    GSubprocess *program;
};

static void check(const GError *error)
{
    if (error)
        g_error("%s", error->message);
}

/* The server ends with its last client, so it never outlives the benchmark. */
static char *start_server(Desktop *desktop)
{
    g_autoptr(GError) error = NULL;
    desktop->server = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "Xvfb",
        "-displayfd", "1", "-terminate", "-nolisten", "tcp", "-screen", "0", "1280x800x24", NULL);
    check(error);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(desktop->server));
    g_autofree char *number = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    char *name = g_strconcat(":", number, NULL);
    desktop->display = XOpenDisplay(name);
    if (!desktop->display)
        g_error("Xvfb did not start");
    XSetWindowBackground(desktop->display, DefaultRootWindow(desktop->display), BACKDROP);
    XClearWindow(desktop->display, DefaultRootWindow(desktop->display));
    XSync(desktop->display, False);
    return name;
}

Desktop *desktop_new(void)
{
    g_autoptr(GError) error = NULL;
    Desktop *desktop = g_new0(Desktop, 1);
    desktop->home = g_dir_make_tmp("nanamoji-bench-XXXXXX", &error);
    check(error);
    desktop->bus = g_test_dbus_new(G_TEST_DBUS_NONE);
    g_test_dbus_up(desktop->bus);
    g_autofree char *display = start_server(desktop);

    const char *const environment[][2] = {
        {"DISPLAY", display},
        {"XDG_DATA_HOME", desktop->home},
        {"XDG_CONFIG_HOME", desktop->home},
        {"XDG_RUNTIME_DIR", desktop->home},
        {"GDK_BACKEND", "x11"},
        {"GSK_RENDERER", "cairo"},
        {"GSETTINGS_BACKEND", "memory"},
        {"GTK_A11Y", "none"},
    };
    desktop->launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    for (gsize i = 0; i < G_N_ELEMENTS(environment); i++)
        g_subprocess_launcher_setenv(desktop->launcher, environment[i][0], environment[i][1], TRUE);
    return desktop;
}

static void run(const Desktop *desktop, const char *const *arguments)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(desktop->launcher, arguments, &error);
    check(error);
    g_subprocess_wait_check(process, NULL, &error);
    check(error);
}

void desktop_free(Desktop *desktop)
{
    XCloseDisplay(desktop->display);
    g_subprocess_wait(desktop->server, NULL, NULL);
    g_test_dbus_down(desktop->bus);
    run(desktop, (const char *[]){"rm", "-r", desktop->home, NULL});
    g_object_unref(desktop->launcher);
    g_object_unref(desktop->server);
    g_object_unref(desktop->bus);
    g_free(desktop->home);
    g_free(desktop);
}

void desktop_await(gint64 since, const char *what)
{
    if (g_get_monotonic_time() - since > PATIENCE_SECONDS * G_TIME_SPAN_SECOND)
        g_error("Waited in vain for %s", what);
    g_usleep(MOMENT_US);
}

static gboolean shows_a_window(const Desktop *desktop)
{
    XImage *image = XGetImage(desktop->display, DefaultRootWindow(desktop->display), PROBE, PROBE,
                              1, 1, AllPlanes, ZPixmap);
    const unsigned long colour = XGetPixel(image, 0, 0);
    XDestroyImage(image);
    return colour != BACKDROP;
}

double desktop_open(Desktop *desktop, const char *program)
{
    g_autoptr(GError) error = NULL;
    const gint64 start = g_get_monotonic_time();
    desktop->program = g_subprocess_launcher_spawn(desktop->launcher, &error, program, NULL);
    check(error);
    while (!shows_a_window(desktop))
        desktop_await(start, "a window");
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

void desktop_close(Desktop *desktop)
{
    const gint64 start = g_get_monotonic_time();
    g_subprocess_force_exit(desktop->program);
    g_subprocess_wait(desktop->program, NULL, NULL);
    g_clear_object(&desktop->program);
    while (shows_a_window(desktop))
        desktop_await(start, "the window to close");
}

/* With no window manager, keys go to the window under the pointer, which starts in the middle. */
void desktop_type(Desktop *desktop, const char *text)
{
    run(desktop, (const char *[]){"xdotool", "type", text, NULL});
}

int desktop_count_frames(Desktop *desktop, int ms)
{
    Display *display = desktop->display;
    int first_event = 0;
    XDamageQueryExtension(display, &first_event, &(int){0});
    const Damage damage =
        XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    XSync(display, True);
    g_usleep(ms * G_TIME_SPAN_MILLISECOND);
    XDamageDestroy(display, damage);
    XSync(display, False);

    int frames = 0;
    for (Time last = 0; XPending(display);) {
        XEvent event;
        XNextEvent(display, &event);
        if (event.type != first_event + XDamageNotify)
            continue;
        const Time time = ((XDamageNotifyEvent *)&event)->timestamp;
        frames += time - last >= LEAST_FRAME_MS;
        last = time;
    }
    return frames;
}

double desktop_resident_mib(const Desktop *desktop)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path =
        g_build_filename("/proc", g_subprocess_get_identifier(desktop->program), "status", NULL);
    g_autofree char *status = NULL;
    g_file_get_contents(path, &status, NULL, &error);
    check(error);
    return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

const char *desktop_data_folder(const Desktop *desktop)
{
    return desktop->home;
}
