#include "dungeon-wording.h"

#include "card-parts.h"
#include "dungeon-look.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
    NEARBY_STEPS = 6, /* steps across and down, added up */
};

typedef struct {
    int thing;
    int steps;
} Place;

static char *name_of(const StageState *stage_state, int index)
{
    static const char *const names[] = {
        [THING_CHEST] = N_("Chest"),
        [THING_SHRINE] = N_("Shrine"),
        [THING_STAIRS] = N_("Stairs"),
        [THING_EXIT] = N_("Exit"),
    };
    const Thing *thing = &dungeon_of(stage_state)->things[index];
    if (thing->kind == THING_YOKAI)
        return g_strdup(fight_leader(thing->fight)->look.name);
    return thing->kind == THING_DOOR ? g_strdup_printf(_("Door (%s)"), theme_name(thing->theme))
                                     : g_strdup(_(names[thing->kind]));
}

static void append_bearing(GString *text, Spot from, Spot to)
{
    if (to.y != from.y)
        append_clause(text, to.y < from.y ? _("%d up") : _("%d down"), abs(to.y - from.y));
    if (to.x != from.x)
        append_clause(text, to.x < from.x ? _("%d left") : _("%d right"), abs(to.x - from.x));
}

static void append_ways(GString *text, const StageState *stage_state)
{
    const char *const names[N_DIRECTIONS] = {C_("direction", "down"), C_("direction", "left"),
                                             C_("direction", "up"), C_("direction", "right")};
    g_autoptr(GString) ways = g_string_new(NULL);
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        if (dungeon_is_walkable(dungeon_of(stage_state),
                                spot_beside(dungeon_state(stage_state)->hero, direction)))
            append_clause(ways, "%s", names[direction]);
    append_clause(text, _("open ways: %s"), ways->str);
}

void describe_surroundings(const StageState *stage_state, GString *text)
{
    const DungeonState *state = dungeon_state(stage_state);
    for (int distance = 1; distance <= NEARBY_STEPS; distance++)
        for (int i = 0; i < dungeon_of(stage_state)->n_things; i++) {
            const Spot at = state->places[i];
            if (state->done[i] || abs(at.x - state->hero.x) + abs(at.y - state->hero.y) != distance)
                continue;
            g_autofree char *name = name_of(stage_state, i);
            append_clause(text, dungeon_is_chasing(stage_state, i) ? _("%s gives chase") : "%s",
                          name);
            append_bearing(text, state->hero, at);
        }
    append_ways(text, stage_state);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return ((const Place *)a)->steps - ((const Place *)b)->steps;
}

static GArray *list_places(const StageState *stage_state)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
    for (int i = 0; i < dungeon_of(stage_state)->n_things; i++) {
        g_autoptr(GArray) path = dungeon_path(stage_state, dungeon_state(stage_state)->places[i]);
        const Place place = {i, (int)path->len};
        if (place.steps && !dungeon_state(stage_state)->done[i])
            g_array_append_val(places, place);
    }
    g_array_sort(places, compare_places);
    return places;
}

static GtkWidget *place_button_new(const StageState *stage_state, const Pack *pack, Place place,
                                   const char *action)
{
    g_autofree char *name = name_of(stage_state, place.thing);
    g_autoptr(GString) way = g_string_new(NULL);
    g_string_printf(way, ngettext("%d step away", "%d steps away", place.steps), place.steps);
    append_bearing(way, dungeon_state(stage_state)->hero,
                   dungeon_state(stage_state)->places[place.thing]);

    NmPicture *picture = g_object_new(NM_TYPE_PICTURE, NULL);
    nm_picture_set_art(picture, dungeon_thing_art(stage_state, pack, place.thing));
    GtkWidget *button = nm_action_button_new(nm_note_new(GTK_WIDGET(picture), name, way->str),
                                             "word option", action, place.thing);
    nm_set_name(button, _("%s: %s"), name, way->str);
    return button;
}

NmCard *places_card_new(const StageState *stage_state, const Pack *pack, const char *action)
{
    g_autoptr(GArray) places = list_places(stage_state);
    NmCard *card =
        nm_card_new(_("Where to?"), _("Yōkai and doors on the way will stop you."), NULL);
    for (guint i = 0; i < places->len; i++) {
        GtkWidget *button =
            place_button_new(stage_state, pack, g_array_index(places, Place, i), action);
        nm_card_add(card, button);
        if (i == 0)
            nm_card_set_focus(card, button);
    }
    return card;
}
