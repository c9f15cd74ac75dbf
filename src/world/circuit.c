#include "circuit.h"

#include "notation.h"

#include <glib/gi18n.h>

static Area read_area(Pack *pack, Ini *ini)
{
    Area area = {.name = ini_text(ini, "name")};
    area.background = pack_read_art_name(pack, ini, "background");
    area.yokai = pack_resolve_list(pack->yokai, ini, "yokai");
    area.lineups = g_array_new(FALSE, FALSE, sizeof(Lineup));

    g_auto(GStrv) fights = ini_list(ini, "fights");
    for (GStrv fight = fights; *fight; fight++) {
        const Lineup lineup = lineup_read(pack, ini, "fights", *fight);
        g_array_append_val(area.lineups, lineup);
    }
    if (!area.yokai->len || !area.lineups->len)
        ini_fault(ini, NULL, _("an area needs yōkai and fights"));
    return area;
}

static void area_clear(gpointer data)
{
    Area *area = data;
    g_ptr_array_unref(area->yokai);
    g_array_unref(area->lineups);
}

static Lesson read_lesson(Ini *ini)
{
    g_autoptr(GError) error = NULL;
    Lesson lesson = {0};
    row_parse(ini_string(ini, "row"), &lesson.row, &error);
    ini_take_error(ini, "row", &error);
    hand_parse(ini_string(ini, "hand"), &lesson.hand, &error);
    ini_take_error(ini, "hand", &error);
    play_parse(ini_string(ini, "play"), &lesson.row, &lesson.play, &error);
    ini_take_error(ini, "play", &error);

    Hand rest = lesson.hand;
    if (lesson.hand.count != HAND_TILES || !hand_take(&rest, &lesson.play))
        ini_fault(ini, "hand", _("the hand must have 7 tiles, with those of the play among them"));
    lesson.reading = ini_string(ini, "reading");
    lesson.spelling = ini_string(ini, "word");
    lesson.say = ini_text(ini, "say");
    lesson.nearly = ini_has(ini, "nearly") ? ini_text(ini, "nearly") : "";
    lesson.done = ini_text(ini, "done");
    return lesson;
}

static void read_circuit(Circuit *circuit)
{
    Pack *pack = circuit->pack;
    g_autoptr(Ini) ini = pack_read_ini(pack, "quick.ini");
    g_auto(GStrv) areas = ini_ids(ini, "area");
    g_auto(GStrv) lessons = ini_ids(ini, "lesson");

    ini_enter(ini, "run", NULL);
    circuit->lone_hp_percent = ini_number(ini, "hp-alone", 100, 1000);
    circuit->pair_hp_percent = ini_number(ini, "hp-in-a-pair", 100, 1000);
    circuit->rest_percent = ini_number(ini, "rest", 0, 100);
    circuit->spirits = pack_resolve_list(pack->spirits, ini, "spirits");
    circuit->guide_art = pack_read_art_name(pack, ini, "guide");
    circuit->lesson_lineup = lineup_read(pack, ini, "first-fight", ini_string(ini, "first-fight"));
    if (!*areas)
        ini_fault(ini, NULL, _("a run needs an area"));

    circuit->scaling = scaling_read(ini);

    for (GStrv id = areas; *id; id++) {
        ini_enter(ini, "area", *id);
        const Area area = read_area(pack, ini);
        g_array_append_val(circuit->areas, area);
    }
    for (GStrv id = lessons; *id; id++) {
        ini_enter(ini, "lesson", *id);
        const Lesson lesson = read_lesson(ini);
        g_array_append_val(circuit->lessons, lesson);
    }
}

Circuit *circuit_load(GFile *folder, GError **error)
{
    g_autoptr(Circuit) circuit = g_new0(Circuit, 1);
    circuit->pack = pack_load(folder);
    circuit->areas = g_array_new(FALSE, FALSE, sizeof(Area));
    g_array_set_clear_func(circuit->areas, area_clear);
    circuit->lessons = g_array_new(FALSE, FALSE, sizeof(Lesson));
    read_circuit(circuit);
    return pack_check(circuit->pack, error) ? g_steal_pointer(&circuit) : NULL;
}

void circuit_free(Circuit *circuit)
{
    g_array_unref(circuit->areas);
    g_array_unref(circuit->lessons);
    g_ptr_array_unref(circuit->spirits);
    pack_unref(circuit->pack);
    g_free(circuit);
}

static void toughen(const Circuit *circuit, const Lineup *lineup, Wave *waves)
{
    int count = 0;
    for (int wave = 0; wave < lineup->n_waves; wave++)
        count += lineup->counts[wave];
    const int percent = count == 1 ? circuit->lone_hp_percent : circuit->pair_hp_percent;

    for (int wave = 0; wave < lineup->n_waves && count <= 2; wave++) {
        for (int i = 0; i < waves[wave].count; i++) {
            Fighter *fighter = &waves[wave].at[i].fighter;
            if (!lineup->yokai[wave][i])
                fighter->hp = fighter->stats.hp = fighter->stats.hp * percent / 100;
        }
    }
}

Whereabouts circuit_locate(const Circuit *circuit, int fight)
{
    for (Whereabouts where = {.fight = fight};; where.areas_cleared++) {
        where.area =
            &g_array_index(circuit->areas, Area, where.areas_cleared % circuit->areas->len);
        if (where.fight < (int)where.area->lineups->len)
            return where;
        where.fight -= (int)where.area->lineups->len;
    }
}

int circuit_muster(const Circuit *circuit, const Lineup *lineup, int fight, Difficulty difficulty,
                   Rng *rng, Wave *waves)
{
    const Area *area = circuit_locate(circuit, fight).area;
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();

    for (int wave = 0; wave < lineup->n_waves; wave++) {
        waves[wave] = (Wave){.count = lineup->counts[wave]};
        for (int i = 0; i < waves[wave].count; i++) {
            if (!waiting->len)
                g_ptr_array_extend(waiting, area->yokai, NULL, NULL);
            const Yokai *yokai = lineup->yokai[wave][i];
            if (!yokai)
                yokai = g_ptr_array_steal_index(waiting, rng_range(rng, 0, (int)waiting->len - 1));
            waves[wave].at[i] = scaling_enlist(&circuit->scaling, yokai, fight, difficulty);
        }
    }
    toughen(circuit, lineup, waves);
    return lineup->n_waves;
}
