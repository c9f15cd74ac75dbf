#include "climb-look.h"

#include "picture.h"

/* In tiles. */
#define HERO_EXTRA 0.85F
#define GUARD_EXTRA 1.6F
#define ORB_EXTRA 0.3F
#define FEET_MARGIN 0.06F /* of a creature's picture, below its feet */

enum {
    FOUNDATION_ROWS = 3, /* below the map, for the pad to lie over */
    HERO_SPRITE = DECK_MAX_TILES,
    FIRST_GUARD_SPRITE,
};

static const char *const pictures[TILE_LAST + 1] = {
    [TILE_WINDOW] = "tile-window", [TILE_BEAM] = "tile-beam",     [TILE_ROOF] = "tile-roof",
    [TILE_PILLAR] = "tile-pillar", [TILE_LADDER] = "tile-ladder", [TILE_BELL] = "map-bell",
    [TILE_EMBERS] = "map-embers",  [TILE_DRUM] = "tile-drum",     [TILE_ICE] = "tile-ice",
};

static MapTile tile_at(const Pagoda *pagoda, Spot spot)
{
    const TileNumber number = pagoda_tile(pagoda, spot);
    Art *picture = pictures[number] ? art_named(pictures[number]) : NULL;
    if (number == TILE_WINDOW || tile_kind(number) == KIND_BLOCK)
        return (MapTile){picture};
    const gboolean has_hall = number == TILE_HALL || pagoda_is_indoors(pagoda, spot);
    return (MapTile){has_hall ? art_named("tile-hall") : NULL, picture};
}

static Sprite creature_new(const Pack *pack, const char *art, Spot at, float extra)
{
    return (Sprite){art_of_pack(pack, art), at, extra, .shift.y = (1 + extra) * FEET_MARGIN};
}

void climb_lay_tiles(NmMap *map, const StageState *stage_state, const Pack *pack)
{
    const Pagoda *pagoda = &climb_of(stage_state)->pagoda;
    const char *guard = fight_leader(climb_of(stage_state)->fight)->look.art;
    const int height = pagoda->grid.height;
    int sprite = FIRST_GUARD_SPRITE;
    nm_map_reset(map, pagoda->grid.width, height + FOUNDATION_ROWS, NULL);
    for (Spot at = {0}; at.y < height + FOUNDATION_ROWS; at.y++) {
        for (at.x = 0; at.x < pagoda->grid.width; at.x++) {
            nm_map_set_tile(map, at,
                            at.y < height ? tile_at(pagoda, at)
                                          : (MapTile){art_named("tile-foundation")});
            if (pagoda_tile(pagoda, at) == TILE_GUARD)
                nm_map_set_sprite(map, sprite++, creature_new(pack, guard, at, GUARD_EXTRA), 0);
        }
    }
}

void climb_place_things(NmMap *map, const StageState *stage_state)
{
    const Climb *climb = climb_of(stage_state);
    const Pagoda *pagoda = &climb->pagoda;
    const Ascent *ascent = &climb_state(stage_state)->ascent;
    for (int orb = 0; orb < pagoda->n_orbs; orb++)
        nm_map_set_sprite(map, orb,
                          (Sprite){ascent_has_orb(ascent, orb) ? NULL : art_named("map-orb"),
                                   pagoda->orbs[orb], ORB_EXTRA,
                                   .text = letter_text(climb->kana.at[orb])},
                          0);
    for (Spot at = {0}; at.y < pagoda->grid.height; at.y++) {
        for (at.x = 0; at.x < pagoda->grid.width; at.x++) {
            MapTile tile = tile_at(pagoda, at);
            tile.glows = spots_equal(at, ascent->checkpoint);
            if (pagoda_tile(pagoda, at) == TILE_BELL)
                nm_map_set_tile(map, at, tile);
        }
    }
}

void climb_place_hero(NmMap *map, const StageState *stage_state, const Pack *pack, gboolean glides)
{
    const Ascent *ascent = &climb_state(stage_state)->ascent;
    const Climber *climber = &ascent->climber;
    const graphene_point_t soles = {(float)climber->x / TILE_SIDE, (float)climber->y / TILE_SIDE};
    Sprite hero = creature_new(pack, pack->hero_look.art, climber_spot(climber), HERO_EXTRA);
    hero.shift.x += soles.x - ((float)hero.at.x + 0.5F);
    hero.shift.y += soles.y - ((float)hero.at.y + 1);
    /* Turning at each rung looks like hand over hand. */
    hero.mirrored = climber->stance == STANCE_LADDERING ? hero.at.y % 2 : climber->faces_left;
    hero.faint = ascent->singed > 0;
    hero.badge = ascent->singed ? art_named("map-alert") : NULL;
    nm_map_set_sprite(map, HERO_SPRITE, hero, 0);
    nm_map_look_at(map, GRAPHENE_POINT_INIT(soles.x, soles.y - 1), glides);
}
