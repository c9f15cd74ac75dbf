/* Walking a dungeon. Its maps use the example's legend: a yōkai a, a chest P and a food door X. */
#include "dungeon.h"
#include "sample-pack.h"

#include <string.h>

typedef struct {
    Campaign *campaign;
    Journey journey;
    GArray *events;
} Walk;

static void walk_clear(Walk *walk)
{
    g_array_unref(walk->events);
    journey_clear(&walk->journey);
    campaign_unref(walk->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

static Walk enter(const char *map)
{
    static const char *const legend[] = {"a=fight soot", "P=chest apron", "X=door food"};
    g_autofree char *plain = g_utf8_normalize(map, -1, G_NORMALIZE_NFKC);
    sample_reset();
    sample_write("maps/cellar.txt", map);
    for (gsize i = 0; i < G_N_ELEMENTS(legend); i++)
        if (!strchr(plain, *legend[i]))
            sample_replace("adventure.ini", legend[i], "");
    Walk walk = {sample_load(), .events = g_array_new(FALSE, FALSE, sizeof(StageEvent))};
    walk.journey = journey_new(walk.campaign, DIFFICULTY_NORMAL, 1);
    journey_enter(&walk.journey, campaign_stage(walk.campaign, 1), sample_words(), NULL);
    return walk;
}

static ActionResult act(Walk *walk, StageAction action)
{
    g_array_set_size(walk->events, 0);
    return journey_act(&walk->journey, &action, sample_words(), walk->events);
}

/* Each key is one of v < ^ > for a step, or . to wait. */
static void go(Walk *walk, const char *keys)
{
    static const char arrows[] = "v<^>";
    for (; *keys; keys++)
        act(walk, *keys == '.'
                      ? (StageAction){DUNGEON_WAIT}
                      : (StageAction){DUNGEON_STEP, (int)(strchr(arrows, *keys) - arrows)});
}

static const DungeonState *state_of(const Walk *walk)
{
    return dungeon_state(&walk->journey.stage_state);
}

static const StageEvent *first_event(const Walk *walk)
{
    g_assert_cmpuint(walk->events->len, >, 0);
    return &g_array_index(walk->events, StageEvent, 0);
}

#define assert_at(spot, column, row)                                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint((spot).x, ==, (column));                                                   \
        g_assert_cmpint((spot).y, ==, (row));                                                      \
    }                                                                                              \
    G_STMT_END

static void test_ground(void)
{
    g_auto(Walk) walk = enter("#*~ \n"
                              "@,=.>");
    go(&walk, "^<v>^>^>^");
    assert_at(state_of(&walk)->hero, 3, 1);
    go(&walk, ">");
    g_assert_cmpint(walk.journey.phase, ==, PHASE_MAP);
}

static void test_chase_starts_within_three(void)
{
    g_auto(Walk) walk = enter("a....@.>");
    go(&walk, "<..");
    assert_at(state_of(&walk)->places[0], 0, 0);
    g_assert_false(dungeon_is_chasing(&walk.journey.stage_state, 0));
    go(&walk, "<");
    assert_at(state_of(&walk)->places[0], 1, 0);
    go(&walk, "..");
    g_assert_cmpint(walk.journey.phase, ==, PHASE_STAGE);
    go(&walk, ".");
    g_assert_cmpint(walk.journey.phase, ==, PHASE_FIGHT);
}

static void test_radius_is_round(void)
{
    g_auto(Walk) walk = enter("a...\n"
                              "...@\n"
                              "...>");
    g_assert_false(dungeon_is_chasing(&walk.journey.stage_state, 0));
    g_auto(Walk) nearer = enter("a...\n"
                                "....\n"
                                "..@>");
    g_assert_true(dungeon_is_chasing(&nearer.journey.stage_state, 0));
}

static void test_chase_stops_outside(void)
{
    g_auto(Walk) walk = enter("a.@........>");
    go(&walk, ">>>>");
    const Spot stopped = state_of(&walk)->places[0];
    g_assert_cmpint(stopped.x, >, 0);
    go(&walk, ">>...");
    assert_at(state_of(&walk)->places[0], stopped.x, 0);
}

static void test_yokai_go_round_walls_and_not_through_doors(void)
{
    g_auto(Walk) round = enter("a#@>\n"
                               "...#");
    go(&round, ".....");
    g_assert_cmpint(round.journey.phase, ==, PHASE_FIGHT);
    g_auto(Walk) shut = enter("a.X@>");
    go(&shut, ".....");
    assert_at(state_of(&shut)->places[0], 0, 0);
}

static void test_defeat_costs_only_the_fight(void)
{
    g_auto(Walk) walk = enter("P+\n"
                              "@.....a>");
    go(&walk, "^>^>>>>");
    sample_fight(&walk.journey, BATTLE_LOST, NULL);
    assert_at(state_of(&walk)->hero, 1, 1);
    assert_at(state_of(&walk)->places[2], 6, 1);
    g_assert_cmpint(walk.journey.party.hero.hp, ==, 70);
    g_assert_cmpint(walk.journey.party.n_charms, ==, 1);

    go(&walk, ">>>>");
    sample_fight(&walk.journey, BATTLE_WON, NULL);
    go(&walk, ">>>>");
    g_assert_cmpint(walk.journey.stars[1], ==, 2);
}

static void test_stars_keep_their_best(void)
{
    static const struct {
        const char *keys;
        int stars;
    } tries[] = {{">", 1}, {"v>", 2}, {"<<<!v>", 3}, {">", 3}};
    g_auto(Walk) walk = enter("a...@>\n"
                              "....P");
    for (gsize i = 0; i < G_N_ELEMENTS(tries); i++) {
        journey_enter(&walk.journey, walk.journey.stage_state.stage, sample_words(), NULL);
        g_auto(GStrv) legs = g_strsplit(tries[i].keys, "!", -1);
        go(&walk, legs[0]);
        if (legs[1]) {
            sample_fight(&walk.journey, BATTLE_WON, NULL);
            while (state_of(&walk)->hero.x < 4)
                go(&walk, ">");
            go(&walk, legs[1]);
        }
        g_assert_cmpint(walk.journey.stars[1], ==, tries[i].stars);
    }
    g_assert_cmpint(walk.journey.party.n_charms, ==, 1);
}

static void test_shrine_heals_once_and_is_not_wasted(void)
{
    static const int wounds[][2] = {{0, 0}, {30, 30}, {30, 0}};
    g_auto(Walk) walk = enter("+@>");
    for (gsize i = 0; i < G_N_ELEMENTS(wounds); i++) {
        walk.journey.party.hero.hp = 70 - wounds[i][0];
        go(&walk, "<");
        g_assert_cmpint(first_event(&walk)->kind, ==, DUNGEON_SHRINE_HEALS);
        g_assert_cmpint(first_event(&walk)->amount, ==, wounds[i][1]);
        g_assert_cmpint(walk.journey.party.hero.hp, ==, 70 - wounds[i][0] + wounds[i][1]);
    }
}

static void test_door_refuses(void)
{
    static const struct {
        const char *word;
        Refusal refusal;
    } words[] = {{"", REFUSAL_NOT_KANA},
                 {"寿司", REFUSAL_NOT_KANA},
                 {"\xff\xfe", REFUSAL_NOT_KANA},
                 {"ぬへぬへ", REFUSAL_NO_WORD},
                 {"えんぴつ", REFUSAL_OTHER_THEME}};
    g_auto(Walk) walk = enter("@X>");
    g_assert_cmpint(act(&walk, (StageAction){DUNGEON_SAY, .text = "すし"}), ==, ACTION_REFUSED);
    go(&walk, ">");
    g_assert_cmpint(first_event(&walk)->kind, ==, DUNGEON_DOOR_ASKS);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        act(&walk, (StageAction){DUNGEON_SAY, .text = words[i].word});
        g_assert_cmpint(first_event(&walk)->kind, ==, DUNGEON_DOOR_STAYS);
        g_assert_cmpint(first_event(&walk)->amount, ==, words[i].refusal);
    }
    go(&walk, ">");
    assert_at(state_of(&walk)->hero, 0, 0);
}

static void test_door_opens(void)
{
    static const char *const words[] = {"すし", " Udon ", "ラーメン", "ｶﾚｰ", "おちゃ　"};
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        g_auto(Walk) walk = enter("@X>");
        go(&walk, ">");
        act(&walk, (StageAction){DUNGEON_SAY, .text = words[i]});
        go(&walk, ">>");
        g_assert_cmpint(walk.journey.phase, ==, PHASE_MAP);
    }
}

static void test_every_theme_has_hints(void)
{
    g_autoptr(Pool) pool = pool_new(sample_words()->dictionary, DIFFICULTY_LEARNER);
    for (Theme theme = 0; theme < N_THEMES; theme++) {
        const Entry *hint = dungeon_door_hint(&(Thing){THING_DOOR, .theme = theme}, pool, 0);
        g_assert_nonnull(hint);
        g_assert_true(hint->themes & THEME_BIT(theme));
    }
}

static void click(Walk *walk, int x, int y, guint steps)
{
    g_autoptr(GArray) path = dungeon_path(&walk->journey.stage_state, (Spot){x, y});
    g_assert_cmpuint(path->len, ==, steps);
    for (guint i = 0; i < path->len; i++)
        act(walk, (StageAction){DUNGEON_STEP, g_array_index(path, Stride, i).direction});
}

static void test_click_to_walk(void)
{
    g_auto(Walk) walk = enter("@P.1#1.>\n"
                              "...##.X.");
    click(&walk, 4, 0, 0);
    click(&walk, -3, 40, 0);
    click(&walk, 2, 0, 4);
    g_assert_cmpint(walk.journey.party.n_charms, ==, 0);
    click(&walk, 1, 0, 1);
    g_assert_cmpint(walk.journey.party.n_charms, ==, 1);
    click(&walk, 6, 0, 2);
    assert_at(state_of(&walk)->hero, 6, 0);
    click(&walk, 5, 0, 1);
    assert_at(state_of(&walk)->hero, 3, 0);
    click(&walk, 6, 1, 4);
    g_assert_cmpint(first_event(&walk)->kind, ==, DUNGEON_DOOR_ASKS);
}

static void test_maps_as_people_save_them(void)
{
    static const char *const maps[] = {
        "\uFEFF #  \r\n@.a>\r\n",
        "　＃\n＠．ａ＞　\n\n\n",
        " #\t\r@.a>",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_auto(Walk) walk = enter(maps[i]);
        const Dungeon *dungeon = dungeon_of(&walk.journey.stage_state);
        g_assert_cmpmem(dungeon->grid.tiles, dungeon->grid.width * dungeon->grid.height, " #  ....",
                        8);
        assert_at(dungeon->things[0].at, 2, 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dungeon/ground", test_ground);
    g_test_add_func("/dungeon/chase-starts-within-three", test_chase_starts_within_three);
    g_test_add_func("/dungeon/radius-is-round", test_radius_is_round);
    g_test_add_func("/dungeon/chase-stops-outside", test_chase_stops_outside);
    g_test_add_func("/dungeon/chase-round-walls", test_yokai_go_round_walls_and_not_through_doors);
    g_test_add_func("/dungeon/defeat", test_defeat_costs_only_the_fight);
    g_test_add_func("/dungeon/stars", test_stars_keep_their_best);
    g_test_add_func("/dungeon/shrine", test_shrine_heals_once_and_is_not_wasted);
    g_test_add_func("/dungeon/door-refuses", test_door_refuses);
    g_test_add_func("/dungeon/door-opens", test_door_opens);
    g_test_add_func("/dungeon/door-hints", test_every_theme_has_hints);
    g_test_add_func("/dungeon/click-to-walk", test_click_to_walk);
    g_test_add_func("/dungeon/maps-as-people-save-them", test_maps_as_people_save_them);
    return g_test_run();
}
