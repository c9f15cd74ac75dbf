/* sound-remote: works the sound module by lines on standard input, until that ends.
 *   effect N | combo N | music ID | file PATH | stop | effects-volume N | music-volume N */
#include "sound.h"

#include <stdlib.h>

static GSettings *settings;

static void obey(const char *command, const char *argument)
{
    const int number = argument ? (int)strtol(argument, NULL, 10) : 0;
    if (g_str_equal(command, "effect")) {
        nm_sound_play(number);
    } else if (g_str_equal(command, "combo")) {
        nm_sound_play_combo(number);
    } else if (g_str_equal(command, "music") || g_str_equal(command, "stop")) {
        nm_music_play(argument);
    } else if (g_str_equal(command, "file")) {
        g_autoptr(GFile) file = g_file_new_for_path(argument);
        nm_music_play_file(file);
    } else {
        g_settings_set_int(settings, command, number);
    }
}

static gboolean read_line(GIOChannel *input, G_GNUC_UNUSED GIOCondition condition, gpointer loop)
{
    g_autofree char *line = NULL;
    if (g_io_channel_read_line(input, &line, NULL, NULL, NULL) != G_IO_STATUS_NORMAL) {
        g_main_loop_quit(loop);
        return G_SOURCE_REMOVE;
    }
    g_auto(GStrv) words = g_strsplit(g_strchomp(line), " ", 2);
    obey(words[0], words[1]);
    return G_SOURCE_CONTINUE;
}

int main(void)
{
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_autoptr(GIOChannel) input = g_io_channel_unix_new(0);
    settings = g_settings_new(APP_ID);
    nm_sound_set_up(settings);
    g_io_add_watch(input, G_IO_IN | G_IO_HUP, read_line, loop);
    g_main_loop_run(loop);
    nm_sound_shut_down();
    g_object_unref(settings);
    return EXIT_SUCCESS;
}
