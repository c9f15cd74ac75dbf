#include "roster.h"

#include "notation.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    MAX_STAT = 999999,
    MAX_AMOUNT = 9999,
    MAX_TURNS = 99,
};

static Fighter read_fighter(Ini *ini)
{
    Fighter fighter = {0};
    fighter.stats.hp = fighter.hp = ini_number(ini, "hp", 1, MAX_STAT);
    fighter.stats.attack = ini_number(ini, "attack", 0, MAX_STAT);
    fighter.stats.defence = ini_number(ini, "defence", 1, MAX_STAT);
    fighter.stats.magic_defence = ini_number(ini, "magic-defence", 0, MAX_STAT);
    fighter.level = ini_has(ini, "level") ? ini_number(ini, "level", 1, MAX_LEVEL) : 1;
    fighter.total_exp = ini_has(ini, "total-exp") ? ini_number(ini, "total-exp", 0, G_MAXINT) : 0;
    return fighter;
}

static Look read_look(const Pack *pack, Ini *ini)
{
    Look look;
    look.name = ini_text(ini, "name");
    look.japanese_name = ini_text_in(ini, "name", "ja");
    look.art = pack_read_art_name(pack, ini, "art");
    return look;
}

static CellSet read_cells(Ini *ini)
{
    if (!ini_has(ini, "cells"))
        return cell_span(0, ROW_CELLS);
    g_auto(GStrv) items = ini_list(ini, "cells");
    CellSet cells = 0;
    for (GStrv item = items; *item; item++) {
        guint64 cell = 1;
        if (!g_ascii_string_to_unsigned(*item, 10, 1, ROW_CELLS, &cell, NULL))
            ini_fault(ini, "cells", _("a cell is a number from 1 to 7, not “%s”"), *item);
        cells |= CELL_BIT(cell - 1);
    }
    return cells ? cells : cell_span(0, ROW_CELLS);
}

static gpointer read_move(G_GNUC_UNUSED const Pack *pack, Ini *ini, const char *id)
{
    NamedMove *named = g_new0(NamedMove, 1);
    Move *move = &named->move;
    named->name = ini_text(ini, "name");
    move->id = id;
    move->countdown = ini_number(ini, "countdown", 1, MAX_TURNS);

    if (ini_has(ini, "gimmick")) {
        g_autoptr(GError) error = NULL;
        move->kind = MOVE_GIMMICK;
        gimmick_parse(ini_string(ini, "gimmick"), &move->gimmick, &move->amount, &error);
        ini_take_error(ini, "gimmick", &error);
        move->cells = read_cells(ini);
        move->turns = ini_number(ini, "turns", 1, MAX_TURNS);
    } else if (ini_has(ini, "heal")) {
        move->kind = MOVE_HEAL;
        move->amount = ini_number(ini, "heal", 1, 100);
    } else {
        move->kind = MOVE_ATTACK;
        move->amount = ini_number(ini, "power", 1, MAX_AMOUNT);
    }
    return named;
}

static gpointer read_yokai(const Pack *pack, Ini *ini, const char *id)
{
    g_autoptr(GError) error = NULL;
    Yokai *yokai = g_new0(Yokai, 1);
    EnemyKind *kind = &yokai->kind;
    yokai->look = read_look(pack, ini);
    yokai->about = ini_text(ini, "about");
    kind->id = id;
    kind->fighter = read_fighter(ini);
    kind->is_boss = ini_flag(ini, "boss");
    weaknesses_parse(ini_string(ini, "weak"), NULL, &kind->weaknesses, &error);
    ini_take_error(ini, "weak", &error);

    if (ini_has(ini, "opening"))
        kind->opening = pack_resolve(pack->moves, ini, "opening", ini_string(ini, "opening"));
    if (kind->opening && kind->opening->kind != MOVE_GIMMICK)
        ini_fault(ini, "opening", _("an opening move must put a gimmick"));

    g_auto(GStrv) moves = ini_list(ini, "moves");
    if (ini_has(ini, "moves") && (!*moves || g_strv_length(moves) > MAX_MOVES))
        ini_fault(ini, "moves", _("a yōkai has from 1 to %d moves"), MAX_MOVES);
    for (; kind->n_moves < MAX_MOVES && moves[kind->n_moves]; kind->n_moves++)
        kind->moves[kind->n_moves] = pack_resolve(pack->moves, ini, "moves", moves[kind->n_moves]);
    return yokai;
}

static void read_ability(Ini *ini, Ability *ability)
{
    g_autoptr(GError) error = NULL;
    const char *when = ini_string(ini, "when");
    guint64 combo = 0;
    if (g_str_has_prefix(when, "combo:"))
        g_ascii_string_to_unsigned(when + strlen("combo:"), 10, 1, MAX_HITS, &combo, &error);
    else
        weakness_parse(when, NULL, &ability->condition, &error);
    ini_take_error(ini, "when", &error);

    ability->min_combo = (int)combo;
    if (ini_has(ini, "heal"))
        ability->healing = ini_number(ini, "heal", 1, MAX_AMOUNT);
    else
        ability->power = ini_number(ini, "power", 1, MAX_AMOUNT);
}

static gpointer read_spirit(G_GNUC_UNUSED const Pack *pack, Ini *ini, const char *id)
{
    g_autoptr(GError) error = NULL;
    Spirit *spirit = g_new0(Spirit, 1);
    spirit->id = id;
    spirit->name = ini_text(ini, "name");

    Hand hand;
    if (hand_parse(ini_string(ini, "tile"), &hand, &error) && hand.count > 1)
        ini_fault(ini, "tile", _("a spirit is one tile"));
    ini_take_error(ini, "tile", &error);
    spirit->tile = hand.at[0];
    if (ini_has(ini, "when")) {
        read_ability(ini, &spirit->ability);
        spirit->tile.ability = &spirit->ability;
    }
    return spirit;
}

static void read_table(Pack *pack, const char *file, const char *kind, GHashTable *table,
                       gpointer (*read)(const Pack *, Ini *, const char *))
{
    g_autoptr(Ini) ini = pack_read_ini(pack, file);
    g_auto(GStrv) ids = ini_ids(ini, kind);
    for (GStrv each = ids; *each; each++) {
        const char *id = g_intern_string(*each);
        ini_enter(ini, kind, id);
        g_hash_table_insert(table, (gpointer)id, read(pack, ini, id));
    }
}

static void read_hero(Pack *pack)
{
    g_autoptr(Ini) ini = pack_read_ini(pack, "hero.ini");
    ini_enter(ini, "hero", NULL);
    pack->hero_look = read_look(pack, ini);
    pack->hero_face = pack_read_art_name(pack, ini, "face");
    pack->hero = read_fighter(ini);
}

void roster_read(Pack *pack)
{
    read_hero(pack);
    read_table(pack, "moves.ini", "move", pack->moves, read_move);
    read_table(pack, "yokai.ini", "yokai", pack->yokai, read_yokai);
    read_table(pack, "spirits.ini", "spirit", pack->spirits, read_spirit);
}
