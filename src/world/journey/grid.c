#include "grid.h"

#include "text.h"

#include <glib/gi18n.h>
#include <string.h>

Spot spot_beside(Spot spot, Direction direction)
{
    static const Spot steps[N_DIRECTIONS] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    return (Spot){spot.x + steps[direction].x, spot.y + steps[direction].y};
}

/* Takes the space off the ends of the lines, and leaves out blank lines at the end. */
static Grid measure(GStrv lines)
{
    Grid grid = {0};
    for (int y = 0; lines[y]; y++) {
        const int width = (int)g_utf8_strlen(text_chomp(lines[y]), -1);
        grid.width = MAX(grid.width, width);
        grid.height = width ? y + 1 : grid.height;
    }
    return grid;
}

static void read_line(Grid *grid, int y, const char *line, Pack *pack, const char *path)
{
    for (int x = 0; *line; x++, line = g_utf8_next_char(line)) {
        g_autofree char *sign = g_strndup(line, g_utf8_next_char(line) - line);
        g_autofree char *plain = g_utf8_normalize(sign, -1, G_NORMALIZE_NFKC);
        if (g_ascii_isprint(*plain) && !plain[1])
            grid_set(grid, (Spot){x, y}, *plain);
        else if (*plain == '\t')
            faults_add(pack->faults, path, y + 1, _("a map has no tabs; use spaces"));
        else
            faults_add(pack->faults, path, y + 1, _("“%s” is not a tile"), sign);
    }
}

Grid grid_read(Pack *pack, const char *path)
{
    g_auto(GStrv) lines = pack_read_lines(pack, path);
    if (!lines)
        return (Grid){0};
    Grid grid = measure(lines);
    if (grid.width > GRID_MAX_SIDE || grid.height > GRID_MAX_SIDE) {
        faults_add(pack->faults, path, 1, _("a map is at most %d tiles wide and high"),
                   GRID_MAX_SIDE);
        return (Grid){0};
    }
    grid.tiles = g_strnfill(grid.width * grid.height, ' ');
    for (int y = 0; y < grid.height; y++)
        read_line(&grid, y, lines[y], pack, path);
    return grid;
}

void grid_clear(Grid *grid)
{
    g_clear_pointer(&grid->tiles, g_free);
}

static int index_of(const Grid *grid, Spot spot)
{
    return spot.y * grid->width + spot.x;
}

void map_fault(MapFile *file, int y, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    faults_add(file->pack->faults, file->path, y + 1, "%s", message);
    file->has_faults = TRUE;
}

gboolean grid_holds(const Grid *grid, Spot spot)
{
    return spot.x >= 0 && spot.x < grid->width && spot.y >= 0 && spot.y < grid->height;
}

char grid_at(const Grid *grid, Spot spot)
{
    return grid_holds(grid, spot) ? grid->tiles[index_of(grid, spot)] : ' ';
}

void grid_set(Grid *grid, Spot spot, char tile)
{
    grid->tiles[index_of(grid, spot)] = tile;
}

void archive_spot(Archive *archive, const char *key, Spot *spot, const Grid *grid)
{
    g_autofree char *x = g_strconcat(key, "-x", NULL);
    g_autofree char *y = g_strconcat(key, "-y", NULL);
    archive_int(archive, x, &spot->x, 0, grid->width - 1);
    archive_int(archive, y, &spot->y, 0, grid->height - 1);
}

typedef struct {
    gboolean reached;
    int cost;
    Spot from;
    Direction direction;
} Arrival;

struct Routes {
    const Grid *grid;
    Arrival *arrivals;
};

static Arrival *arrival_at(const Routes *routes, Spot spot)
{
    return &routes->arrivals[index_of(routes->grid, spot)];
}

/* A spot is looked at again whenever a cheaper way to it turns up. With the few small costs that
 * maps have, that is less work than keeping a heap in order. */
Routes *routes_search(const Grid *grid, Spot from, int budget, StepCost cost, gconstpointer data)
{
    g_return_val_if_fail(grid_holds(grid, from), NULL);
    Routes *routes = g_new(Routes, 1);
    *routes = (Routes){grid, g_new0(Arrival, grid->width * grid->height)};
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Spot));
    arrival_at(routes, from)->reached = TRUE;
    g_array_append_val(waiting, from);

    for (guint next = 0; next < waiting->len; next++) {
        const Spot here = g_array_index(waiting, Spot, next);
        for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
            Spot to = spot_beside(here, direction);
            const int step = grid_holds(grid, to) ? cost(here, &to, data) : 0;
            const int total = arrival_at(routes, here)->cost + step;
            if (!step || total > budget)
                continue;
            Arrival *arrival = arrival_at(routes, to);
            if (!arrival->reached || total < arrival->cost) {
                *arrival = (Arrival){TRUE, total, here, direction};
                g_array_append_val(waiting, to);
            }
        }
    }
    return routes;
}

void routes_free(Routes *routes)
{
    g_free(routes->arrivals);
    g_free(routes);
}

int routes_cost(const Routes *routes, Spot to)
{
    const gboolean reached = grid_holds(routes->grid, to) && arrival_at(routes, to)->reached;
    return reached ? arrival_at(routes, to)->cost : NO_ROUTE;
}

GArray *routes_path(const Routes *routes, Spot to)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(Stride));
    for (; routes_cost(routes, to) > 0; to = arrival_at(routes, to)->from) {
        const Stride stride = {arrival_at(routes, to)->direction, to};
        g_array_prepend_val(path, stride);
    }
    return path;
}

GArray *spiral_order(int columns, int rows)
{
    const Grid screen = {columns, rows};
    GArray *order = g_array_new(FALSE, FALSE, sizeof(Spot));
    Spot spot = {columns / 2, rows / 2};
    for (int run = 0; (int)order->len < columns * rows; run++) {
        for (int step = 0; step <= run / 2; step++) {
            if (grid_holds(&screen, spot))
                g_array_append_val(order, spot);
            spot = spot_beside(spot, run % N_DIRECTIONS);
        }
    }
    return order;
}
