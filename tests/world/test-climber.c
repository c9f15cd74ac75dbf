/* The physics of a climb, rule by rule. */
#include "climber.h"
#include "sample-pack.h"

#define OPEN_FLOOR ">........\n.........\n.........\n.........\n.........\n....@....\n#########"

/* A ladder in column 3 from the ground, at row 8, up through the floor of row 3. */
#define ONE_LADDER ">......\n.......\n.......\n###H###\n...H...\n...H...\n...H...\n..@H...\n#######"

typedef struct {
    Pagoda pagoda;
    Climber hero;
} Gym;

static void gym_clear(Gym *gym)
{
    pagoda_clear(&gym->pagoda);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gym, gym_clear)

static Gym enter(const char *map)
{
    g_autoptr(GFile) folder = g_file_new_for_path(sample_reset());
    g_autoptr(Pack) pack = pack_new(folder);
    Gym gym;
    sample_write("gym.txt", map);
    g_assert_true(pagoda_read(&gym.pagoda, pack, "gym.txt"));
    gym.hero = climber_new(gym.pagoda.start);
    return gym;
}

static void hold(Gym *gym, int steps, ClimbKeys keys)
{
    while (steps--)
        climber_step(&gym->hero, &gym->pagoda, keys);
}

/* Holds the keys for one step, and then for as long as the stance lasts. Gives the height reached.
 */
static Fixed hold_through(Gym *gym, ClimbKeys keys)
{
    const Fixed from = gym->hero.y;
    Fixed top = from;
    hold(gym, 1, keys);
    const Stance stance = gym->hero.stance;
    for (int steps = 0; gym->hero.stance == stance; steps++) {
        g_assert_cmpint(steps, <, 1000);
        top = MIN(top, gym->hero.y);
        hold(gym, 1, keys);
    }
    return from - top;
}

static void put_in_air(Gym *gym, Fixed x, Fixed y)
{
    gym->hero = (Climber){x, y, .stance = STANCE_HOVERING};
}

#define MIDDLE(column) ((column)*TILE_SIDE + TILE_SIDE / 2)
#define TOP(row) ((row)*TILE_SIDE)

#define assert_hero(gym, expected_stance, expected_y)                                              \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint((gym).hero.stance, ==, (expected_stance));                                 \
        g_assert_cmpint((gym).hero.y, ==, (expected_y));                                           \
    }                                                                                              \
    G_STMT_END

static void test_each_number_has_one_kind(void)
{
    static const struct {
        int last;
        TileKind kind;
        gboolean blocks;
    } ranges[] = {{0x1F, KIND_SPACE, FALSE},
                  {0x5F, KIND_BLOCK, TRUE},
                  {0x60, KIND_LADDER, FALSE},
                  {0x6F, KIND_EVENT_SPACE, FALSE},
                  {0x7F, KIND_EVENT_BLOCK, TRUE}};
    int number = 0x00;
    for (gsize i = 0; i < G_N_ELEMENTS(ranges); i++) {
        for (; number <= ranges[i].last; number++) {
            g_assert_cmpint(tile_kind(number), ==, ranges[i].kind);
            g_assert_cmpint(tile_blocks(number), ==, ranges[i].blocks);
        }
    }
}

static void test_jump_arc(void)
{
    g_auto(Gym) gym = enter(OPEN_FLOOR);
    g_assert_cmpint(gym.hero.y, ==, 6 * 16 * 0x100);
    g_assert_cmpint(climber_step(&gym.hero, &gym.pagoda, KEY_JUMP), ==, MOVEMENT_JUMP);
    assert_hero(gym, STANCE_HOVERING, TOP(6) - 0x04DF);
    hold(&gym, 1, KEY_JUMP);
    assert_hero(gym, STANCE_HOVERING, TOP(6) - 0x04DF - (0x04DF - 0x0040));
    hold(&gym, 18, KEY_JUMP);
    assert_hero(gym, STANCE_HOVERING, TOP(6) - 0x31EC);
    hold_through(&gym, KEY_JUMP);
    assert_hero(gym, STANCE_STANDING, TOP(6));
}

static void test_held_jump_is_one_jump(void)
{
    g_auto(Gym) gym = enter(OPEN_FLOOR);
    hold_through(&gym, KEY_JUMP);
    hold(&gym, 3, KEY_JUMP);
    assert_hero(gym, STANCE_STANDING, TOP(6));
}

static void test_letting_go_ends_the_rise(void)
{
    g_auto(Gym) gym = enter(OPEN_FLOOR);
    hold(&gym, 4, KEY_JUMP);
    g_assert_cmpint(hold_through(&gym, 0), ==, 0);
    assert_hero(gym, STANCE_STANDING, TOP(6));
}

static void test_no_second_jump_in_the_air(void)
{
    g_auto(Gym) gym = enter(OPEN_FLOOR);
    hold(&gym, 2, KEY_JUMP);
    hold(&gym, 1, 0);
    g_assert_cmpint(hold_through(&gym, KEY_JUMP), ==, 0);
    /* The press is kept for the landing. */
    g_assert_cmpint(climber_step(&gym.hero, &gym.pagoda, KEY_JUMP), ==, MOVEMENT_JUMP);
}

static void test_jump_just_off_an_edge(void)
{
    for (int late = GRACE_STEPS - 1; late <= GRACE_STEPS; late++) {
        g_auto(Gym) gym = enter(">....\n.....\n.....\n@....\n#....\n.....\n.....");
        hold_through(&gym, KEY_RIGHT);
        hold(&gym, late, KEY_RIGHT);
        hold(&gym, 1, KEY_JUMP);
        g_assert_cmpint(gym.hero.vy < 0, ==, late < GRACE_STEPS);
    }
}

static void test_walls_and_ceilings(void)
{
    g_auto(Gym) gym = enter(">####\n#...#\n#.@.|\n#####");
    hold(&gym, 1, KEY_RIGHT);
    g_assert_cmpint(gym.hero.x, ==, MIDDLE(2) + WALKING_SPEED);
    hold(&gym, 60, KEY_RIGHT);
    g_assert_cmpint(gym.hero.x, ==, 4 * TILE_SIDE - CLIMBER_HALF_WIDTH);
    hold(&gym, 60, KEY_LEFT);
    g_assert_cmpint(gym.hero.x, ==, TILE_SIDE + CLIMBER_HALF_WIDTH);
    g_assert_cmpint(hold_through(&gym, KEY_JUMP), ==, 2 * TILE_SIDE - CLIMBER_HEIGHT);
}

/* From every height, so that the last step starts at each distance from a floor one tile thick. */
static void test_never_through_a_floor(void)
{
    g_autoptr(GString) map = g_string_new(">....\n");
    for (int row = 1; row < 70; row++)
        g_string_append(map, ".....\n");
    g_auto(Gym) gym = enter(g_string_append(map, "#H~..\n.....\n.....\n....@\n#####")->str);
    for (int column = 0; column < 3; column++) {
        for (Fixed y = TOP(2); y < TOP(4); y += 0x1F) {
            put_in_air(&gym, MIDDLE(column), y);
            hold(&gym, 0x1300 / 0x0040 + 1, 0);
            g_assert_cmpint(gym.hero.vy, ==, 0x1300);
            hold_through(&gym, 0);
            assert_hero(gym, STANCE_STANDING, TOP(70));
        }
    }
}

static void test_up_grabs_and_snaps(void)
{
    g_auto(Gym) gym = enter(ONE_LADDER);
    gym.hero.x = 3 * TILE_SIDE - 1;
    hold(&gym, 1, KEY_UP);
    assert_hero(gym, STANCE_STANDING, TOP(8));
    gym.hero.x++;
    g_assert_cmpint(climber_step(&gym.hero, &gym.pagoda, KEY_UP), ==, MOVEMENT_GRAB);
    assert_hero(gym, STANCE_LADDERING, TOP(8) - LADDER_SPEED);
    g_assert_cmpint(gym.hero.x, ==, MIDDLE(3));
}

static void test_three_probes(void)
{
    /* The ladder is the one tile of row 4. */
    static const struct {
        Fixed y;
        ClimbKeys key;
        gboolean grabs;
    } cases[] = {
        /* The hands. */
        {TOP(6) + 1, KEY_UP, FALSE},
        {TOP(6), KEY_UP, TRUE},
        /* The feet. */
        {TOP(5) - PIXEL, KEY_UP, TRUE},
        {TOP(4), KEY_UP, FALSE},
        /* Underfoot. */
        {TOP(4) - 1, KEY_DOWN, FALSE},
        {TOP(4), KEY_DOWN, TRUE},
        {TOP(5) - 2 * PIXEL, KEY_DOWN, TRUE},
        {TOP(5), KEY_DOWN, FALSE},
    };
    g_auto(Gym) gym = enter(">..\n...\n...\n...\n.H.\n...\n...\n..@\n###");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        put_in_air(&gym, MIDDLE(1) + 3 * PIXEL, cases[i].y);
        climber_step(&gym.hero, &gym.pagoda, cases[i].key);
        g_assert_cmpint(gym.hero.stance == STANCE_LADDERING, ==, cases[i].grabs);
        g_assert_cmpint(gym.hero.x == MIDDLE(1), ==, cases[i].grabs);
    }
}

static void test_down_with_no_ladder_underfoot(void)
{
    g_auto(Gym) gym = enter(ONE_LADDER);
    gym.hero.x = MIDDLE(3) + PIXEL;
    const Climber before = gym.hero;
    hold(&gym, 5, KEY_DOWN);
    g_assert_cmpmem(&gym.hero, sizeof before, &before, sizeof before);
}

static void test_ladder_holds_still(void)
{
    g_auto(Gym) gym = enter(ONE_LADDER);
    put_in_air(&gym, MIDDLE(3), TOP(7));
    hold(&gym, 1, KEY_UP);
    hold(&gym, 30, 0);
    hold(&gym, 30, KEY_LEFT);
    hold(&gym, 30, KEY_UP | KEY_DOWN);
    assert_hero(gym, STANCE_LADDERING, TOP(7) - LADDER_SPEED);
    g_assert_cmpint(gym.hero.x, ==, MIDDLE(3));
}

static void test_jump_alone_lets_go(void)
{
    g_auto(Gym) gym = enter(ONE_LADDER);
    put_in_air(&gym, MIDDLE(3), TOP(7));
    hold(&gym, 3, KEY_UP);
    hold(&gym, 1, KEY_UP | KEY_JUMP);
    hold(&gym, 1, 0);
    hold(&gym, 1, KEY_DOWN | KEY_JUMP);
    hold(&gym, 5, KEY_JUMP); /* still the same press */
    hold(&gym, 1, 0);
    assert_hero(gym, STANCE_LADDERING, TOP(7) - 3 * LADDER_SPEED);
    hold(&gym, 1, KEY_JUMP);
    g_assert_cmpint(gym.hero.stance, ==, STANCE_HOVERING);
    g_assert_cmpint(hold_through(&gym, KEY_JUMP), ==, 0);
    assert_hero(gym, STANCE_STANDING, TOP(8));
}

static void test_ceiling_stops_the_climb(void)
{
    g_auto(Gym) gym = enter(">##\n.H.\n.H.\n.H.\n@H.\n###");
    gym.hero.x = MIDDLE(1);
    hold(&gym, 100, KEY_UP);
    assert_hero(gym, STANCE_LADDERING, TOP(1) + CLIMBER_HEIGHT);
}

static void test_top_and_bottom(void)
{
    g_auto(Gym) gym = enter(ONE_LADDER);
    gym.hero.x = MIDDLE(3);
    hold(&gym, 1, KEY_UP);
    gym.hero.y -= PIXEL / 3; /* so that the top does not fall on a whole step */
    hold_through(&gym, KEY_UP);
    assert_hero(gym, STANCE_STANDING, TOP(3));
    hold(&gym, 10, KEY_UP);
    hold(&gym, 2, KEY_RIGHT);
    assert_hero(gym, STANCE_STANDING, TOP(3));

    hold(&gym, 1, KEY_DOWN);
    assert_hero(gym, STANCE_LADDERING, TOP(3) + LADDER_SPEED);
    g_assert_cmpint(gym.hero.x, ==, MIDDLE(3));
    hold_through(&gym, KEY_DOWN);
    assert_hero(gym, STANCE_STANDING, TOP(8));
}

static void test_running_out_of_ladder(void)
{
    g_auto(Gym) gym = enter(">..\n...\n#H#\n.H.\n...\n...\n...\n..@\n###");
    gym.hero = climber_new((Spot){1, 1});
    hold_through(&gym, KEY_DOWN);
    g_assert_cmpint(gym.hero.stance, ==, STANCE_HOVERING);
    g_assert_cmpint(gym.hero.y, <=, TOP(5) + LADDER_SPEED);
    hold_through(&gym, KEY_DOWN);
    assert_hero(gym, STANCE_STANDING, TOP(8));
}

static void test_drum_throws_six_tiles(void)
{
    g_auto(Gym) gym = enter(">\n.\n.\n.\n.\n.\n.\n.\n.\n@\nT");
    g_assert_cmpint(hold_through(&gym, 0) / TILE_SIDE, ==, 6);
}

static void test_ice_slides(void)
{
    g_auto(Gym) gym = enter(">.......\n@.......\n~~~~~~~~");
    hold(&gym, 1, KEY_RIGHT);
    g_assert_cmpint(gym.hero.vx, ==, ICE_GRIP);
    hold(&gym, 30, KEY_RIGHT);
    hold(&gym, 1, 0);
    g_assert_cmpint(gym.hero.vx, ==, WALKING_SPEED - ICE_GRIP);
    hold(&gym, 30, 0);
    g_assert_cmpint(gym.hero.vx, ==, 0);
}

static void test_no_keys_lead_into_a_block(void)
{
    g_auto(Gym) gym = enter(">.H..#..\n..H.H...\n#.#.H.~.\n....#..H\n.H.....H\n.H.#.@.#\n#T~##~T#");
    Rng rng = rng_new(1, 0);
    for (int i = 0; i < 20000; i++) {
        const ClimbKeys keys = rng_range(&rng, 0, (1 << N_CLIMB_KEYS) - 1);
        for (int steps = rng_range(&rng, 1, 20); steps; steps--) {
            hold(&gym, 1, keys);
            g_assert_false(climber_is_blocked(&gym.hero, &gym.pagoda));
            g_assert_true(gym.hero.stance != STANCE_STANDING || gym.hero.y % TILE_SIDE == 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/climber/tile-kinds", test_each_number_has_one_kind);
    g_test_add_func("/climber/jump/arc", test_jump_arc);
    g_test_add_func("/climber/jump/held", test_held_jump_is_one_jump);
    g_test_add_func("/climber/jump/let-go", test_letting_go_ends_the_rise);
    g_test_add_func("/climber/jump/in-the-air", test_no_second_jump_in_the_air);
    g_test_add_func("/climber/jump/off-an-edge", test_jump_just_off_an_edge);
    g_test_add_func("/climber/walls-and-ceilings", test_walls_and_ceilings);
    g_test_add_func("/climber/never-through-a-floor", test_never_through_a_floor);
    g_test_add_func("/climber/ladder/up-grabs", test_up_grabs_and_snaps);
    g_test_add_func("/climber/ladder/three-probes", test_three_probes);
    g_test_add_func("/climber/ladder/none-underfoot", test_down_with_no_ladder_underfoot);
    g_test_add_func("/climber/ladder/holds-still", test_ladder_holds_still);
    g_test_add_func("/climber/ladder/jump-alone", test_jump_alone_lets_go);
    g_test_add_func("/climber/ladder/ceiling", test_ceiling_stops_the_climb);
    g_test_add_func("/climber/ladder/top-and-bottom", test_top_and_bottom);
    g_test_add_func("/climber/ladder/runs-out", test_running_out_of_ladder);
    g_test_add_func("/climber/drum", test_drum_throws_six_tiles);
    g_test_add_func("/climber/ice", test_ice_slides);
    g_test_add_func("/climber/never-in-a-block", test_no_keys_lead_into_a_block);
    return g_test_run();
}
