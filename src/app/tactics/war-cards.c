#include "war-cards.h"

#include "entry-line.h"
#include "picture.h"
#include "plaque.h"
#include "preview.h"
#include "war-wording.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

static GtkWidget *cast_picture_new(const YokaiCast *cast, const Entry *entry)
{
    Row row = {0};
    for (int cell = 0; cell < ROW_CELLS; cell++)
        row.at[cell] = (Cell){cast->letters[cell], (cast->given & CELL_BIT(cell)) != 0};
    g_autofree char *caption =
        g_strdup_printf(_("Combo %d • Power %s"), cast->combo, number_text(cast->power).text);
    return nm_row_picture_new(&row, entry ? small_cells(entry, cast->start) : 0, caption);
}

static char *describe_blow(const Visit *visit)
{
    const WarState *state = war_state(visit);
    const int target = state->clash[SIDE_OURS];
    const char *name = unit_kind(visit, target)->look.name;
    if (!state->cast.power)
        return g_strdup(_("It finds no word, and passes."));
    return g_strdup_printf(unit_of(visit, target)->hp ? _("%s loses %s HP.")
                                                      : _("%s loses %s HP, and is out."),
                           name, number_text(state->cast.damage).text);
}

NmCard *cast_card_new(const Visit *visit, const Pack *pack, const Dictionary *dictionary,
                      GString *spoken)
{
    const WarState *state = war_state(visit);
    const Look *look = &unit_kind(visit, state->clash[SIDE_THEIRS])->look;
    g_autoptr(Entry) entry = yokai_cast_entry(&state->cast, dictionary);
    g_autofree char *title = g_strdup_printf(
        state->side == SIDE_THEIRS ? _("%s attacks!") : _("%s answers!"), look->name);
    g_autofree char *blow = describe_blow(visit);
    NmCard *card = nm_card_new(title, blow, nm_portrait_new(pack, look->art));
    g_string_append_printf(spoken, "%s %s", title, blow);
    if (state->cast.power)
        nm_card_add(card, cast_picture_new(&state->cast, entry));
    if (entry) {
        g_autoptr(GString) word = describe_entry(entry);
        append_clause(spoken, "%s", word->str);
        nm_card_add(card, nm_box_new(GTK_ORIENTATION_HORIZONTAL, "word answer",
                                     nm_entry_line_new(entry, FALSE), NULL));
    }
    /* Translators: a button, to cast a row in reply to the computer's. */
    nm_card_add_button(card, state->phase == WAR_ROW_DUE ? _("Strike back") : _("Continue"),
                       "stage.close-card");
    return card;
}

GtkWidget *war_goal_new(const Visit *visit, int number)
{
    const gboolean is_met[] = {war_state(visit)->phase == WAR_WON, war_is_within_par(visit),
                               war_holds_most_towns(visit)};
    g_autofree char *text =
        number == 0 ? g_strdup(_("Take their castle"))
        : number == 1
            ? g_strdup_printf(_("Win by turn %d"), war_of(visit)->par)
            : g_strdup_printf(ngettext("Hold %d town", "Hold %d towns", war_towns_wanted(visit)),
                              war_towns_wanted(visit));
    return nm_box_new(GTK_ORIENTATION_HORIZONTAL, "war-goal",
                      nm_icon_new(is_met[number] ? "star" : "star-empty"),
                      nm_paragraph_new(text, "name"), NULL);
}

NmCard *war_rules_card_new(const Visit *visit)
{
    static const Terrain terrains[] = {TERRAIN_ROAD,     TERRAIN_PLAIN, TERRAIN_FOREST,
                                       TERRAIN_MOUNTAIN, TERRAIN_RIVER, TERRAIN_TOWN,
                                       TERRAIN_CASTLE};
    g_autofree char *towns = g_strdup_printf(
        _("Occupy a town to make it yours: it heals whoever starts a turn on it by %d%%."),
        HEAL_PERCENT);
    const char *const rules[] = {
        _("Each unit moves once a turn, and then attacks, occupies or waits. Right-click or hold "
          "for its menu."),
        _("In an attack each side casts one row, the attacker first."),
        towns,
        _("Occupy their castle to win. Units can slip past each other, so keep an eye on your "
          "own."),
    };
    NmCard *card = nm_card_new(_("War over towns"), NULL, nm_icon_new("map-castle-theirs"));
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        nm_card_add(card, nm_paragraph_new(rules[i], NULL));
    nm_card_add_caption(card, _("Stars"));
    for (int i = 0; i < MAX_STARS; i++)
        nm_card_add(card, war_goal_new(visit, i));
    nm_card_add_caption(card, _("Terrain"));
    for (gsize i = 0; i < G_N_ELEMENTS(terrains); i++) {
        g_autofree char *footing = describe_footing(terrains[i]);
        nm_card_add_figure(card, terrain_name(terrains[i], SIDE_OURS), "%s", footing);
    }
    nm_card_add_button(card, _("Close"), "stage.close-card");
    return card;
}
