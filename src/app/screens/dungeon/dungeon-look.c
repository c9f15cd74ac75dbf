#include "dungeon-look.h"

#include "picture.h"

static Art *tile_art(const Dungeon *dungeon, const char *part)
{
    const char *look = g_str_equal(dungeon->style, "grove") ? "bamboo" : dungeon->style;
    g_autofree char *name = g_strdup_printf("tile-%s-%s", look, part);
    return art_named(name);
}

static gboolean is_solid(const Dungeon *dungeon, Spot spot)
{
    const char ground = grid_at(&dungeon->grid, spot);
    return ground == GROUND_VOID || ground == GROUND_WALL || ground == GROUND_TORCH;
}

/* Walls are seen from above, all alike, except those that face the viewer. */
static gboolean is_roof(const Dungeon *dungeon, Spot spot)
{
    return is_solid(dungeon, spot) && is_solid(dungeon, spot_beside(spot, DIRECTION_DOWN));
}

static gboolean holds_exit(const Dungeon *dungeon, Spot spot)
{
    for (const Thing *thing = dungeon->things; thing < dungeon->things + dungeon->n_things; thing++)
        if (thing->kind == THING_EXIT && spots_equal(thing->at, spot))
            return TRUE;
    return FALSE;
}

static MapTile open_tile(const Dungeon *dungeon, Spot spot)
{
    switch (grid_at(&dungeon->grid, spot)) {
    case GROUND_WATER:
        return (MapTile){art_named("tile-water")};
    case GROUND_BRIDGE:
        return (MapTile){
            art_named(dungeon_is_walkable(dungeon, spot_beside(spot, DIRECTION_UP)) &&
                              dungeon_is_walkable(dungeon, spot_beside(spot, DIRECTION_DOWN))
                          ? "tile-bridge-upright"
                          : "tile-bridge")};
    case GROUND_GRASS:
        return (MapTile){tile_art(dungeon, "floor2")};
    default:
        return (MapTile){tile_art(dungeon, "floor"), .glows = holds_exit(dungeon, spot)};
    }
}

static MapTile wall_tile(const Dungeon *dungeon, Spot spot)
{
    const gboolean lit = grid_at(&dungeon->grid, spot) == GROUND_TORCH;
    MapTile tile = {.cover = lit ? art_named("map-torch") : NULL, .glows = lit};
    if (!is_roof(dungeon, spot)) {
        tile.ground = tile_art(dungeon, "face");
        return tile;
    }
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        if (!is_roof(dungeon, spot_beside(spot, direction)) && direction != DIRECTION_DOWN)
            tile.rims |= 1U << direction;
    return tile;
}

void dungeon_lay_tiles(NmMap *map, const Dungeon *dungeon)
{
    nm_map_reset(map, dungeon->grid.width, dungeon->grid.height, tile_art(dungeon, "wall"));
    for (Spot spot = {0, 0}; spot.y < dungeon->grid.height; spot.y++)
        for (spot.x = 0; spot.x < dungeon->grid.width; spot.x++)
            nm_map_set_tile(map, spot,
                            is_solid(dungeon, spot) ? wall_tile(dungeon, spot)
                                                    : open_tile(dungeon, spot));
}

Art *dungeon_thing_art(const StageState *stage_state, const Pack *pack, int index)
{
    static const char *const names[][2] = {
        [THING_CHEST] = {"map-chest", "map-chest-open"},
        [THING_SHRINE] = {"map-shrine", "map-shrine-spent"},
        [THING_DOOR] = {"map-door", "map-door-open"},
        [THING_STAIRS] = {"map-stairs", "map-stairs"},
        [THING_EXIT] = {"map-exit", "map-exit"},
    };
    const Thing *thing = &dungeon_of(stage_state)->things[index];
    const gboolean done = dungeon_state(stage_state)->done[index];
    if (thing->kind != THING_YOKAI)
        return art_named(names[thing->kind][done]);
    return done ? NULL : art_of_pack(pack, fight_leader(thing->fight)->look.art);
}

void dungeon_place_things(NmMap *map, const StageState *stage_state, const Pack *pack, int ms)
{
    for (int i = 0; i < dungeon_of(stage_state)->n_things; i++) {
        const gboolean is_yokai = dungeon_of(stage_state)->things[i].kind == THING_YOKAI;
        const Sprite sprite = {
            .art = dungeon_thing_art(stage_state, pack, i),
            .at = dungeon_state(stage_state)->places[i],
            .extra = is_yokai ? CREATURE_EXTRA : 0,
            .hops = is_yokai,
            .badge = dungeon_is_chasing(stage_state, i) ? art_named("map-alert") : NULL,
        };
        nm_map_set_sprite(map, i, sprite, ms);
    }
}
