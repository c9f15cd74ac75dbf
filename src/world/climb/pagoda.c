#include "pagoda.h"

#include <glib/gi18n.h>

static const struct {
    char sign;
    TileNumber number;
} legend[] = {
    {' ', TILE_SKY},  {'.', TILE_HALL},   {':', TILE_WINDOW}, {'#', TILE_BEAM},
    {'^', TILE_ROOF}, {'|', TILE_PILLAR}, {'H', TILE_LADDER}, {'o', TILE_ORB},
    {'+', TILE_BELL}, {'*', TILE_EMBERS}, {'>', TILE_GUARD},  {'T', TILE_DRUM},
    {'~', TILE_ICE},  {'@', TILE_HALL},
};

TileKind tile_kind(TileNumber number)
{
    if (number < TILE_BEAM)
        return KIND_SPACE;
    if (number < TILE_LADDER)
        return KIND_BLOCK;
    if (number == TILE_LADDER)
        return KIND_LADDER;
    return number < TILE_DRUM ? KIND_EVENT_SPACE : KIND_EVENT_BLOCK;
}

gboolean tile_blocks(TileNumber number)
{
    return tile_kind(number) == KIND_BLOCK || tile_kind(number) == KIND_EVENT_BLOCK;
}

TileNumber pagoda_tile(const Pagoda *pagoda, Spot spot)
{
    return grid_holds(&pagoda->grid, spot) ? (TileNumber)grid_at(&pagoda->grid, spot) : TILE_BEAM;
}

int pagoda_orb_at(const Pagoda *pagoda, Spot spot)
{
    for (int i = 0; i < pagoda->n_orbs; i++)
        if (spots_equal(pagoda->orbs[i], spot))
            return i;
    return NO_ORB;
}

gboolean pagoda_is_indoors(const Pagoda *pagoda, Spot spot)
{
    return pagoda_tile(pagoda, spot) != TILE_SKY &&
           pagoda_tile(pagoda, spot_beside(spot, DIRECTION_LEFT)) != TILE_SKY &&
           pagoda_tile(pagoda, spot_beside(spot, DIRECTION_RIGHT)) != TILE_SKY;
}

int pagoda_storey(const Pagoda *pagoda, int row)
{
    int storey = 1;
    for (int y = row + 1; y < pagoda->grid.height; y++) {
        int x = 0;
        while (x < pagoda->grid.width && pagoda_tile(pagoda, (Spot){x, y}) != TILE_ROOF)
            x++;
        storey += x < pagoda->grid.width;
    }
    return storey;
}

typedef struct {
    Pagoda *pagoda;
    MapFile file;
    int starts;
    int guards;
} Reading;

static void read_tile(Reading *reading, Spot at)
{
    Pagoda *pagoda = reading->pagoda;
    const char sign[] = {grid_at(&pagoda->grid, at), '\0'};
    gsize i = 0;
    while (i < G_N_ELEMENTS(legend) && legend[i].sign != *sign)
        i++;
    const TileNumber number = i < G_N_ELEMENTS(legend) ? legend[i].number : TILE_HALL;
    grid_set(&pagoda->grid, at, (char)number);

    if (i == G_N_ELEMENTS(legend)) {
        map_fault(&reading->file, at.y, _("“%s” is not a tile"), sign);
    } else if (*sign == '@') {
        pagoda->start = at;
        if (reading->starts++)
            map_fault(&reading->file, at.y, _("a map needs one @, where the hero starts"));
    } else if (number == TILE_GUARD) {
        reading->guards++;
    } else if (number == TILE_ORB && pagoda->n_orbs < DECK_MAX_TILES) {
        pagoda->orbs[pagoda->n_orbs++] = at;
    } else if (number == TILE_ORB) {
        map_fault(&reading->file, at.y, _("a pagoda has at most %d kana"), DECK_MAX_TILES);
    }
}

/* The hero is set down at the start and at bells, and is more than a tile high. */
static void check_support(Reading *reading, Spot at)
{
    const Pagoda *pagoda = reading->pagoda;
    if (tile_blocks(pagoda_tile(pagoda, spot_beside(at, DIRECTION_UP))) ||
        !tile_blocks(pagoda_tile(pagoda, spot_beside(at, DIRECTION_DOWN))))
        map_fault(&reading->file, at.y,
                  _("the start and each bell need a block below, and none above"));
}

gboolean pagoda_read(Pagoda *pagoda, Pack *pack, const char *path)
{
    const guint faults_before = pack->faults->len;
    Reading reading = {pagoda, {pack, path}};
    *pagoda = (Pagoda){grid_read(pack, path)};
    if (!pagoda->grid.tiles)
        return FALSE;
    for (int y = pagoda->grid.height - 1; y >= 0; y--)
        for (int x = 0; x < pagoda->grid.width; x++)
            read_tile(&reading, (Spot){x, y});

    for (int y = 0; y < pagoda->grid.height; y++)
        for (int x = 0; x < pagoda->grid.width; x++)
            if (pagoda_tile(pagoda, (Spot){x, y}) == TILE_BELL)
                check_support(&reading, (Spot){x, y});
    if (!reading.guards)
        map_fault(&reading.file, 0, _("a pagoda needs a >, where its guard waits"));
    if (!reading.starts)
        map_fault(&reading.file, 0, _("a map needs one @, where the hero starts"));
    else
        check_support(&reading, pagoda->start);
    if (reading.starts && !pagoda_is_indoors(pagoda, pagoda->start))
        grid_set(&pagoda->grid, pagoda->start, TILE_SKY);
    return pack->faults->len == faults_before;
}

void pagoda_clear(Pagoda *pagoda)
{
    grid_clear(&pagoda->grid);
}
