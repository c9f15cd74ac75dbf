#include "dungeon-plan.h"

#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    const Campaign *campaign;
    Ini *ini;
    MapFile file;
    Dungeon *dungeon;
    char signs[MAX_THINGS];
    int entrances;
} Reading;

/* "fight ID", "chest REWARD" or "door THEME". */
static Thing read_legend(const Reading *reading, const char *key)
{
    Ini *ini = reading->ini;
    const Campaign *campaign = reading->campaign;
    g_auto(GStrv) words = text_words(ini_string(ini, key));
    const char *what = g_strv_length(words) == 2 ? words[0] : "";
    if (g_str_equal(what, "fight"))
        return (Thing){THING_YOKAI, .fight = pack_resolve(campaign->fights, ini, key, words[1])};
    if (g_str_equal(what, "chest"))
        return (Thing){THING_CHEST, .reward = pack_resolve(campaign->rewards, ini, key, words[1])};

    Thing door = {THING_DOOR};
    if (!g_str_equal(what, "door"))
        ini_fault(ini, key,
                  _("a letter of a map is “fight FIGHT”, “chest REWARD” or “door THEME”"));
    else if (!theme_from_id(words[1], &door.theme))
        ini_fault(ini, key, _("there is no theme “%s”"), words[1]);
    return door;
}

static void add_thing(Reading *reading, Thing thing, Spot at, char sign)
{
    Dungeon *dungeon = reading->dungeon;
    if (dungeon->n_things == MAX_THINGS) {
        map_fault(&reading->file, at.y, _("a map has at most %d things on it"), MAX_THINGS);
        return;
    }
    thing.at = at;
    reading->signs[dungeon->n_things] = sign;
    dungeon->things[dungeon->n_things++] = thing;
}

static void read_tile(Reading *reading, Spot at)
{
    Dungeon *dungeon = reading->dungeon;
    const char sign[] = {grid_at(&dungeon->grid, at), '\0'};
    if (strchr(" #*~.,=", *sign))
        return;
    grid_set(&dungeon->grid, at, GROUND_FLOOR);
    if (*sign == '@') {
        dungeon->entrance = at;
        if (reading->entrances++)
            map_fault(&reading->file, at.y, _("a map needs one @, where the hero starts"));
    } else if (*sign == '>' || *sign == '+') {
        add_thing(reading, (Thing){*sign == '>' ? THING_EXIT : THING_SHRINE}, at, *sign);
    } else if (g_ascii_isdigit(*sign)) {
        add_thing(reading, (Thing){THING_STAIRS}, at, *sign);
    } else if (!g_ascii_isalpha(*sign)) {
        map_fault(&reading->file, at.y, _("“%s” is not a tile"), sign);
    } else if (ini_has(reading->ini, sign)) {
        add_thing(reading, read_legend(reading, sign), at, *sign);
    } else {
        map_fault(&reading->file, at.y, _("the dungeon does not say what “%s” is"), sign);
    }
}

static void join_stairs(Reading *reading, int stairs)
{
    Dungeon *dungeon = reading->dungeon;
    Thing *thing = &dungeon->things[stairs];
    int others = 0;
    for (int i = 0; i < dungeon->n_things; i++) {
        if (i != stairs && reading->signs[i] == reading->signs[stairs]) {
            thing->leads_to = dungeon->things[i].at;
            others++;
        }
    }
    if (others != 1)
        map_fault(&reading->file, thing->at.y, _("stairs “%c” need exactly two ends"),
                  reading->signs[stairs]);
}

static const char *read_style(Ini *ini)
{
    static const char *const styles[] = {"shrine", "grove", "cave", "snow", "pagoda", NULL};
    const char *style = ini_has(ini, "style") ? ini_string(ini, "style") : "cave";
    g_autofree char *all = g_strjoinv(", ", (GStrv)styles);
    if (!g_strv_contains(styles, style))
        ini_fault(ini, "style", _("there is no style “%s”; there are %s"), style, all);
    return style;
}

Dungeon *dungeon_read(const Campaign *campaign, Ini *ini, const char *path)
{
    g_autoptr(GError) error = NULL;
    Grid grid = {0};
    if (pack_check_file(campaign->pack, path, &error))
        grid = grid_read(campaign->pack, path);
    else
        ini_fault(ini, NULL, "%s", error->message);
    if (!grid.tiles) {
        ini_skip(ini);
        return NULL;
    }
    Dungeon *dungeon = g_memdup2(&(Dungeon){grid, read_style(ini)}, sizeof *dungeon);
    Reading reading = {campaign, ini, {campaign->pack, path}, dungeon};
    for (int y = 0; y < dungeon->grid.height; y++)
        for (int x = 0; x < dungeon->grid.width; x++)
            read_tile(&reading, (Spot){x, y});

    for (int i = 0; i < dungeon->n_things; i++)
        if (dungeon->things[i].kind == THING_STAIRS)
            join_stairs(&reading, i);
    if (!reading.entrances)
        map_fault(&reading.file, 0, _("a map needs one @, where the hero starts"));
    if (!memchr(reading.signs, '>', dungeon->n_things))
        map_fault(&reading.file, 0, _("a map needs an exit, >"));
    if (reading.file.has_faults)
        g_clear_pointer(&dungeon, dungeon_free);
    return dungeon;
}

void dungeon_free(Dungeon *dungeon)
{
    grid_clear(&dungeon->grid);
    g_free(dungeon);
}

gboolean dungeon_is_walkable(const Dungeon *dungeon, Spot spot)
{
    const char ground = grid_at(&dungeon->grid, spot);
    return ground == GROUND_FLOOR || ground == GROUND_GRASS || ground == GROUND_BRIDGE;
}
