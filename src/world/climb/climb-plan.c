#include "climb-plan.h"

#include "errors.h"
#include "kana.h"
#include "text.h"

#include <glib/gi18n.h>

#define USUAL_BASIC_DECK "いうかきくしたつとはりん"

static gboolean parse_deck(const char *text, Deck *deck, GError **error)
{
    g_autofree char *hiragana = kana_to_hiragana(text);
    for (const char *p = hiragana; *p; p = g_utf8_next_char(p)) {
        g_autofree char *sign = g_strndup(p, g_utf8_next_char(p) - p);
        const Letter letter = letter_from_hiragana(g_utf8_get_char(p));
        if (g_ascii_isspace(*p) || *p == ',' || g_str_equal(sign, "、"))
            continue;
        if (!letter)
            return fail(error, _("“%s” is not a kana"), sign);
        if (deck_find(deck, letter) >= 0)
            return fail(error, _("the family of “%s” is listed twice"), sign);
        if (deck->count == DECK_MAX_TILES)
            return fail(error, _("a pagoda has at most %d kana"), DECK_MAX_TILES);
        deck->at[deck->count++] = letter_family(letter);
    }
    return TRUE;
}

static void read_decks(Climb *climb, Ini *ini, gboolean has_map)
{
    g_autoptr(GError) error = NULL;
    const int orbs = climb->pagoda.n_orbs;
    if (parse_deck(ini_string(ini, "kana"), &climb->kana, &error) && has_map &&
        ini_has(ini, "kana") && climb->kana.count != orbs)
        fail(&error, _("each o of the map needs a kana: the map has %d, and this list %d"), orbs,
             climb->kana.count);
    ini_take_error(ini, "kana", &error);

    const char *basic = ini_has(ini, "basic") ? ini_string(ini, "basic") : USUAL_BASIC_DECK;
    if (parse_deck(basic, &climb->basic, &error) && climb->basic.count < DECK_MIN_TILES)
        fail(&error, _("a basic deck has at least %d kana"), DECK_MIN_TILES);
    ini_take_error(ini, "basic", &error);
}

static void check_replay(const Climb *climb, Pack *pack, const char *map, const char *path)
{
    const Pagoda *pagoda = &climb->pagoda;
    const Ascent end = replay_play(climb->replay, pagoda);
    const Spot spot = climber_spot(&end.climber);
    if (!end.meets_guard) {
        faults_add(pack->faults, path, 1,
                   _("the replay does not reach the guard: it ends at line %d, column %d of %s"),
                   spot.y + 1, spot.x + 1, map);
        return;
    }
    for (int orb = 0; orb < pagoda->n_orbs; orb++)
        if (!ascent_has_orb(&end, orb))
            faults_add(pack->faults, map, pagoda->orbs[orb].y + 1,
                       _("the replay does not gather the kana in column %d"),
                       pagoda->orbs[orb].x + 1);
}

static gboolean has_file(const Pack *pack, Ini *ini, const char *path)
{
    g_autoptr(GError) error = NULL;
    const gboolean found = pack_check_file(pack, path, &error);
    ini_take_error(ini, NULL, &error);
    return found;
}

Climb *climb_read(const Campaign *campaign, Ini *ini, const char *id)
{
    Pack *pack = campaign->pack;
    g_autofree char *map = g_strdup_printf("maps/%s.txt", id);
    g_autofree char *replay = g_strdup_printf("replays/%s.txt", id);
    Climb *climb = g_new0(Climb, 1);
    climb->fight = pack_resolve(campaign->fights, ini, "fight", ini_string(ini, "fight"));

    const gboolean has_map = has_file(pack, ini, map) && pagoda_read(&climb->pagoda, pack, map);
    read_decks(climb, ini, has_map);
    climb->replay = has_file(pack, ini, replay) ? replay_read(pack, replay) : NULL;
    if (has_map && climb->replay)
        check_replay(climb, pack, map, replay);
    return climb;
}

void climb_free(Climb *climb)
{
    pagoda_clear(&climb->pagoda);
    g_clear_pointer(&climb->replay, g_byte_array_unref);
    g_free(climb);
}
