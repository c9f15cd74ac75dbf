/* The files of a pack. An input is the name of one in tests/fixtures/every-stage, and from its
 * second line on what is put in its place. A pack with no faults must be fit to play and to save.
 */
#include "target.h"

#include "fixtures.h"
#include "play-on.h"
#include "sample-pack.h"

#include <glib/gstdio.h>
#include <string.h>

typedef struct {
    const char *path;
    const char *stage; /* that it is read for, or NULL for any */
} PackFile;

static const PackFile scripts[] = {
    {"scenes/evening.en.txt", "evening"},
    {"scenes/evening.ja.txt", "evening"},
    {"scenes/supper.en.txt", "supper"},
    {NULL},
};
static const PackFile maps[] = {
    {"maps/cellar.txt", "cellar"}, {"maps/yard.txt", "yard"},      {"maps/yard.values.txt", "yard"},
    {"maps/tower.txt", "tower"},   {"replays/tower.txt", "tower"}, {NULL},
};
static const PackFile key_files[] = {
    {"adventure.ini"}, {"side-stages.ini"}, {"hero.ini"}, {"art/night.svg"}, {NULL},
};

static const PackFile *files; /* of the target that is open */

static char *read_file(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(sample_path(path), &text, NULL, NULL));
    return text;
}

static void write_file(const char *path, const char *text, gssize length)
{
    g_remove(sample_path(path));
    g_assert_true(g_file_set_contents_full(sample_path(path), text, length,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void set_up(const PackFile *wanted, GPtrArray *seeds)
{
    files = wanted;
    sample_copy(fixture_path("every-stage"));
    campaign_unref(sample_load());
    for (const PackFile *file = files; file->path; file++) {
        g_autofree char *text = read_file(file->path);
        GString *seed = g_string_new(NULL);
        g_string_printf(seed, "%s\n%s", file->path, text);
        g_ptr_array_add(seeds, seed);
    }
}

static void play(const Campaign *campaign, const char *id, guint seed)
{
    Rng rng = rng_new(seed, 0);
    const Stage *stage = id ? campaign_find_stage(campaign, id)
                            : campaign_stage(campaign, (int)(seed % campaign->stages->len));
    g_auto(Journey) journey = journey_new(campaign, DIFFICULTY_NORMAL, seed);
    journey_enter(&journey, stage, sample_words(), NULL);
    play_on(&journey, &rng);
    assert_journey_saves(&journey);
}

static gboolean feed(const GString *input)
{
    g_autofree char *path = g_strndup(input->str, strcspn(input->str, "\n"));
    const gsize skipped = MIN(strlen(path) + 1, input->len);
    const PackFile *file = files;
    while (file->path && !g_str_equal(file->path, path))
        file++;
    if (!file->path)
        return FALSE;

    g_autofree char *sound = read_file(path);
    g_autoptr(GFile) folder = g_file_new_for_path(sample_folder());
    g_autoptr(GError) error = NULL;
    write_file(path, input->str + skipped, (gssize)(input->len - skipped));
    /* Only key files say what is dealt, and dealing is most of the time that checking takes. */
    g_autoptr(Campaign) campaign =
        campaign_load(folder, files == key_files ? sample_words() : NULL, &error);
    write_file(path, sound, -1);
    if (campaign)
        play(campaign, file->stage, g_string_hash(input));
    else
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    return campaign != NULL;
}

static void set_up_scripts(GPtrArray *seeds)
{
    set_up(scripts, seeds);
}

static void set_up_maps(GPtrArray *seeds)
{
    set_up(maps, seeds);
}

static void set_up_key_files(GPtrArray *seeds)
{
    set_up(key_files, seeds);
}

const Target script_target = {"script", set_up_scripts, feed};
const Target map_target = {"map", set_up_maps, feed};
const Target key_file_target = {"key-file", set_up_key_files, feed};
