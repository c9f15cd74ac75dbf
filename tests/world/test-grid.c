/* The path search, and the spiral of the transition. */
#include "grid.h"
#include "rng.h"

enum {
    SIDE = 12
};

/* A tile's digit is its cost. */
static int cost_of_digit(G_GNUC_UNUSED Spot from, Spot *to, gconstpointer grid)
{
    return grid_at(grid, *to) - '0';
}

static void test_cheapest_is_not_shortest(void)
{
    char tiles[] = "1991"
                   "1101"
                   "0111";
    const Grid grid = {4, 3, tiles};
    g_autoptr(Routes) routes = routes_search(&grid, (Spot){0, 0}, G_MAXINT, cost_of_digit, &grid);
    g_autoptr(GArray) path = routes_path(routes, (Spot){3, 0});
    g_assert_cmpint(routes_cost(routes, (Spot){3, 0}), ==, 7);
    g_assert_cmpuint(path->len, ==, 7);
    g_assert_cmpint(routes_cost(routes, (Spot){2, 1}), ==, NO_ROUTE);
    g_assert_cmpint(routes_cost(routes, (Spot){-1, 9}), ==, NO_ROUTE);

    g_autoptr(Routes) near = routes_search(&grid, (Spot){0, 0}, 4, cost_of_digit, &grid);
    g_assert_cmpint(routes_cost(near, (Spot){2, 2}), ==, 4);
    g_assert_cmpint(routes_cost(near, (Spot){3, 2}), ==, NO_ROUTE);
}

/* The path costs what is said, and no neighbour offers a cheaper one: so it is the cheapest. */
static void assert_cheapest(const Grid *grid, const Routes *routes, Spot to)
{
    g_autoptr(GArray) path = routes_path(routes, to);
    Spot spot = {0, 0};
    int cost = 0;
    for (guint i = 0; i < path->len; i++) {
        spot = spot_beside(spot, g_array_index(path, Stride, i).direction);
        cost += cost_of_digit(spot, &spot, grid);
    }
    g_assert_cmpint(cost, ==, MAX(routes_cost(routes, to), 0));
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
        const int beside = routes_cost(routes, spot_beside(to, direction));
        if (beside != NO_ROUTE && grid_at(grid, to) != '0') {
            g_assert_true(spots_equal(spot, to));
            g_assert_cmpint(cost, <=, beside + cost_of_digit(to, &to, grid));
        }
    }
}

static void test_random_grids(void)
{
    Rng rng = rng_new(1, 0);
    char tiles[SIDE * SIDE];
    const Grid grid = {SIDE, SIDE, tiles};
    for (int round = 0; round < 50; round++) {
        for (int i = 0; i < SIDE * SIDE; i++)
            tiles[i] = (char)rng_range(&rng, '0', '5');
        g_autoptr(Routes) routes = routes_search(&grid, (Spot){0}, G_MAXINT, cost_of_digit, &grid);
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_cheapest(&grid, routes, (Spot){i % SIDE, i / SIDE});
    }
}

static void test_spiral_runs(void)
{
    static const Spot expected[] = {{2, 2}, {2, 3}, {1, 3}, {1, 2}, {1, 1}, {2, 1}, {3, 1},
                                    {3, 2}, {3, 3}, {3, 4}, {2, 4}, {1, 4}, {0, 4}, {0, 3}};
    g_autoptr(GArray) order = spiral_order(5, 5);
    g_assert_cmpmem(order->data, sizeof expected, expected, sizeof expected);
}

static void test_spiral_covers_each_square_once(void)
{
    static const Spot sizes[] = {{0, 0}, {1, 1}, {1, 9}, {16, 10}, {6, 11}};
    for (const Spot *size = sizes; size < sizes + G_N_ELEMENTS(sizes); size++) {
        g_autofree char *tiles = g_strnfill(size->x * size->y, '.');
        Grid screen = {size->x, size->y, tiles};
        g_autoptr(GArray) order = spiral_order(size->x, size->y);
        g_assert_cmpuint(order->len, ==, size->x * size->y);
        for (guint i = 0; i < order->len; i++) {
            g_assert_cmpint(grid_at(&screen, g_array_index(order, Spot, i)), ==, '.');
            grid_set(&screen, g_array_index(order, Spot, i), '#');
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/routes/cheapest-is-not-shortest", test_cheapest_is_not_shortest);
    g_test_add_func("/routes/random-grids", test_random_grids);
    g_test_add_func("/spiral/runs", test_spiral_runs);
    g_test_add_func("/spiral/covers-each-square-once", test_spiral_covers_each_square_once);
    return g_test_run();
}
