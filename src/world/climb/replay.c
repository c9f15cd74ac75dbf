#include "replay.h"

#include "errors.h"
#include "text.h"

#include <glib/gi18n.h>

/* In the order of their bits. */
static const char *const key_names[N_CLIMB_KEYS] = {"left", "right", "up", "down", "jump"};

static gboolean read_keys(GStrv names, ClimbKeys *keys, GError **error)
{
    for (; *names; names++) {
        int key = 0;
        while (key < N_CLIMB_KEYS && g_ascii_strcasecmp(*names, key_names[key]) != 0)
            key++;
        if (key == N_CLIMB_KEYS)
            return fail(error, _("there is no key “%s”; there are left, right, up, down and jump"),
                        *names);
        *keys |= 1 << key;
    }
    return TRUE;
}

static gboolean read_line(GByteArray *replay, const char *line, GError **error)
{
    g_autofree char *plain = g_utf8_normalize(line, -1, G_NORMALIZE_NFKC);
    g_auto(GStrv) words = text_words(plain);
    guint64 steps = 0;
    ClimbKeys keys = 0;
    if (!*words || **words == '#')
        return TRUE;
    if (!g_ascii_string_to_unsigned(*words, 10, 1, G_MAXUINT32, &steps, NULL))
        return fail(error, _("a line of a replay starts with a number of steps"));
    if (replay->len + steps > REPLAY_MOST_STEPS)
        return fail(error, _("a replay has at most %d steps"), REPLAY_MOST_STEPS);
    if (!read_keys(words + 1, &keys, error))
        return FALSE;
    while (steps--)
        g_byte_array_append(replay, &keys, 1);
    return TRUE;
}

GByteArray *replay_read(Pack *pack, const char *path)
{
    const guint faults_before = pack->faults->len;
    g_auto(GStrv) lines = pack_read_lines(pack, path);
    g_autoptr(GByteArray) replay = g_byte_array_new();
    for (int i = 0; lines && lines[i]; i++) {
        g_autoptr(GError) error = NULL;
        if (!read_line(replay, lines[i], &error))
            faults_add(pack->faults, path, i + 1, "%s", error->message);
    }
    return pack->faults->len == faults_before ? g_steal_pointer(&replay) : NULL;
}

char *replay_to_text(const GByteArray *replay)
{
    GString *text = g_string_new(NULL);
    for (guint from = 0, to = 0; from < replay->len; from = to) {
        while (to < replay->len && replay->data[to] == replay->data[from])
            to++;
        g_string_append_printf(text, "%u", to - from);
        for (int key = 0; key < N_CLIMB_KEYS; key++)
            if (replay->data[from] & (1 << key))
                g_string_append_printf(text, " %s", key_names[key]);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

Ascent replay_play(const GByteArray *replay, const Pagoda *pagoda)
{
    Ascent ascent = ascent_new(pagoda);
    for (guint i = 0; i < replay->len && !ascent.meets_guard; i++)
        ascent_step(&ascent, pagoda, replay->data[i], NULL);
    return ascent;
}
