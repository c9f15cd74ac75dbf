#include "circuit.h"

#include "notation.h"

#include <glib/gi18n.h>

/* Beyond any hero, yet far from overflowing the damage formula. */
#define MAX_GROWN_STAT G_GINT64_CONSTANT(100000000000)

enum {
    MAX_GROWTH = 1000
};

/* "kappa ? / oni": waves parted by slashes, and their yōkai by spaces. */
static Lineup read_lineup(const Pack *pack, Ini *ini, const char *key, const char *text)
{
    Lineup lineup = {0};
    g_auto(GStrv) waves = g_strsplit(text, "/", -1);
    for (GStrv wave = waves; *wave && lineup.n_waves < MAX_WAVES; wave++, lineup.n_waves++) {
        g_auto(GStrv) ids = g_strsplit(g_strstrip(*wave), " ", -1);
        int *count = &lineup.counts[lineup.n_waves];
        if (!*ids || g_strv_length(ids) > MAX_ENEMIES)
            ini_fault(ini, key, _("a wave has from 1 to %d yōkai"), MAX_ENEMIES);
        for (; *count < MAX_ENEMIES && ids[*count]; (*count)++)
            if (!g_str_equal(ids[*count], "?"))
                lineup.yokai[lineup.n_waves][*count] =
                    pack_resolve(pack->yokai, ini, key, ids[*count]);
    }
    if (!*waves || g_strv_length(waves) > MAX_WAVES)
        ini_fault(ini, key, _("a fight has from 1 to %d waves"), MAX_WAVES);
    return lineup;
}

static GPtrArray *read_members(GHashTable *table, Ini *ini, const char *key)
{
    g_auto(GStrv) ids = ini_list(ini, key);
    GPtrArray *members = g_ptr_array_new();
    for (GStrv id = ids; *id; id++)
        g_ptr_array_add(members, (gpointer)pack_resolve(table, ini, key, *id));
    return members;
}

static Area read_area(const Pack *pack, Ini *ini)
{
    Area area = {.name = ini_text(ini, "name")};
    area.background = pack_read_art_name(pack, ini, "background");
    area.yokai = read_members(pack->yokai, ini, "yokai");
    area.lineups = g_array_new(FALSE, FALSE, sizeof(Lineup));

    g_auto(GStrv) fights = ini_list(ini, "fights");
    for (GStrv fight = fights; *fight; fight++) {
        const Lineup lineup = read_lineup(pack, ini, "fights", *fight);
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

static Growth read_growth(Ini *ini, const char *stat)
{
    ini_enter(ini, "growth", stat);
    const int linear = ini_number(ini, "linear", 0, MAX_GROWTH);
    return (Growth){linear, ini_number(ini, "compound", 0, MAX_GROWTH)};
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
    circuit->spirits = read_members(pack->spirits, ini, "spirits");
    circuit->guide_art = pack_read_art_name(pack, ini, "guide");
    circuit->lesson_lineup = read_lineup(pack, ini, "first-fight", ini_string(ini, "first-fight"));
    if (!*areas)
        ini_fault(ini, NULL, _("a run needs an area"));

    ini_enter(ini, "attack", NULL);
    for (Difficulty difficulty = 0; difficulty < N_DIFFICULTIES; difficulty++)
        circuit->attack_percent[difficulty] =
            ini_number(ini, difficulty_rules(difficulty)->id, 1, MAX_GROWTH);
    circuit->hp = read_growth(ini, "hp");
    circuit->attack = read_growth(ini, "attack");
    circuit->defence = read_growth(ini, "defence");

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

static gint64 grown(gint64 stat, Growth growth, int fights)
{
    gint64 hundredths = stat * (100 + (gint64)growth.linear * fights);
    for (int i = 0; i < fights && hundredths / 100 < MAX_GROWN_STAT; i++)
        hundredths += hundredths * growth.compound / 100;
    return MIN(hundredths / 100, MAX_GROWN_STAT);
}

static Enemy enlist(const Circuit *circuit, const Yokai *yokai, int fight, Difficulty difficulty)
{
    Fighter fighter = yokai->kind.fighter;
    Stats *stats = &fighter.stats;
    stats->hp = fighter.hp = grown(stats->hp, circuit->hp, fight);
    stats->attack =
        grown(stats->attack, circuit->attack, fight) * circuit->attack_percent[difficulty] / 100;
    stats->defence = grown(stats->defence, circuit->defence, fight);
    stats->magic_defence = grown(stats->magic_defence, circuit->defence, fight);
    fighter.level = MIN(fighter.level + fight, MAX_LEVEL);
    return (Enemy){&yokai->kind, fighter};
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
            waves[wave].at[i] = enlist(circuit, yokai, fight, difficulty);
        }
    }
    toughen(circuit, lineup, waves);
    return lineup->n_waves;
}
