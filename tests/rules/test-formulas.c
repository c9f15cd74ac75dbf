/* The five formulas, with their rounding and the ends of their random parts. */
#include "formulas.h"

enum {
    ROLLS = 400
};

typedef struct {
    gint64 least;
    gint64 most;
} Range;

#define EMPTY_RANGE ((Range){G_MAXINT64, G_MININT64})

static void widen(Range *range, gint64 value)
{
    *range = (Range){MIN(range->least, value), MAX(range->most, value)};
}

static void assert_range(Range range, gint64 least, gint64 most)
{
    g_assert_cmpint(range.least, ==, least);
    g_assert_cmpint(range.most, ==, most);
}

static Range damage_range(const Fighter *attacker, const Fighter *target, gint64 power)
{
    Rng rng = rng_new(1, 0);
    Range range = EMPTY_RANGE;
    for (int i = 0; i < ROLLS; i++)
        widen(&range, roll_damage(attacker, target, power, &rng));
    return range;
}

static void test_damage(void)
{
    const Fighter attacker = {{1, 13, 999, 999}, .level = 4, .exp = 5000, .total_exp = 119};
    const Fighter target = {{1, 999, 7, 23}, .level = 50, .total_exp = 5000};
    /* 13 × 55 ÷ 7 is 102 and 119 ÷ 30 is 3; added before rounding they would make 106. */
    assert_range(damage_range(&attacker, &target, 55), 105, 109);
    assert_range(damage_range(&attacker, &target, 0), 0, 0);
    g_assert_cmpint(least_damage(&attacker, &target, 55), ==, 105);
    g_assert_cmpint(least_damage(&attacker, &target, 7000000000), ==, 13000000003);
}

static void test_exp_won(void)
{
    const Fighter hero = {.level = 3};
    const Fighter defeated = {{50, 10, 6, 5}, .level = 40};
    Rng rng = rng_new(1, 0);
    Range range = EMPTY_RANGE;
    for (int i = 0; i < ROLLS; i++) {
        const gint64 exp = roll_exp(&hero, &defeated, &rng);
        g_assert_cmpint(exp % 2, ==, 0);
        widen(&range, exp);
    }
    assert_range(range, (71 + 17) * 2, (71 + 17 + 3) * 2);
}

static void test_exp_needed(void)
{
    static const int cases[][3] = {
        /* sum of stats, level, exp */
        {100, 1, 100},  {104, 1, 100},   {105, 1, 110},   {107, 2, 210},   {994, 1, 990},
        {995, 1, 1000}, {1049, 1, 1000}, {1050, 1, 1100}, {333, 25, 8300},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Fighter hero = {{cases[i][0] - 6, 1, 2, 3}, .hp = 1, .level = cases[i][1]};
        g_assert_cmpint(exp_to_next_level(&hero), ==, cases[i][2]);
    }
}

static void assert_growth(const Fighter *before, Range hp, Range others)
{
    Rng rng = rng_new(1, 0);
    Range gains[4] = {EMPTY_RANGE, EMPTY_RANGE, EMPTY_RANGE, EMPTY_RANGE};
    for (int i = 0; i < ROLLS; i++) {
        Fighter hero = *before;
        g_assert_true(level_up(&hero, &rng));
        widen(&gains[0], hero.stats.hp - before->stats.hp);
        widen(&gains[1], hero.stats.attack - before->stats.attack);
        widen(&gains[2], hero.stats.defence - before->stats.defence);
        widen(&gains[3], hero.stats.magic_defence - before->stats.magic_defence);
        g_assert_cmpint(hero.stats.hp - hero.hp, ==, before->stats.hp - before->hp);
    }
    assert_range(gains[0], hp.least, hp.most);
    for (int i = 1; i < 4; i++)
        assert_range(gains[i], others.least, others.most);
}

static void test_growth(void)
{
    /* 2,100 exp, as rounded, at level 7 is 300 a level; unrounded it would be 295. */
    assert_growth(&(Fighter){{205, 30, 30, 30}, 9, 7, 2100}, (Range){13, 17}, (Range){4, 8});
    assert_growth(&(Fighter){{17, 1, 1, 1}, 9, 1, 20}, (Range){0, 3}, (Range){0, 2});
}

static void test_surplus_is_carried(void)
{
    Rng rng = rng_new(1, 0);
    Fighter hero = {{70, 10, 10, 10}, 70, 1, .exp = 99};
    g_assert_false(level_up(&hero, &rng));
    hero.exp = 130;
    g_assert_true(level_up(&hero, &rng));
    g_assert_cmpint(hero.level, ==, 2);
    g_assert_cmpint(hero.exp, ==, 30);
    g_assert_false(level_up(&hero, &rng));
}

static void test_level_stops_at_99(void)
{
    Rng rng = rng_new(1, 0);
    Fighter hero = {{70, 10, 10, 10}, 70, 1, .exp = G_MAXINT64 / 2};
    int gained = 0;
    while (level_up(&hero, &rng))
        gained++;
    g_assert_cmpint(gained, ==, 98);
    g_assert_cmpint(hero.level, ==, 99);
}

/* SplitMix64's published first outputs from the state 1234567: the same on every machine. */
static void test_generator(void)
{
    Rng rng = {1234567};
    g_assert_cmpuint(rng_next(&rng), ==, G_GUINT64_CONSTANT(6457827717110365317));
    g_assert_cmpuint(rng_next(&rng), ==, G_GUINT64_CONSTANT(3203168211198807973));
    g_assert_cmpuint(rng_new(1, 2).state, !=, rng_new(2, 1).state);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formulas/damage", test_damage);
    g_test_add_func("/formulas/exp-won", test_exp_won);
    g_test_add_func("/formulas/exp-needed", test_exp_needed);
    g_test_add_func("/formulas/growth", test_growth);
    g_test_add_func("/formulas/surplus-is-carried", test_surplus_is_carried);
    g_test_add_func("/formulas/level-stops-at-99", test_level_stops_at_99);
    g_test_add_func("/formulas/generator", test_generator);
    return g_test_run();
}
