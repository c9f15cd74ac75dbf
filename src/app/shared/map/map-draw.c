#include "map-private.h"

#include <math.h>

/* In tiles. */
#define RIM 0.0625F
#define DOT 0.16F
#define HOP 0.1F
#define BADGE 0.6F
#define TEXT 0.42F
#define GAUGE 0.1F
#define SHAFT 0.125F
#define SHAFT_EDGE 0.0625F
#define GLOW 4.0F

#define FAINT_OPACITY 0.55

enum {
    OVERHANG = 2, /* how far a glow or a sprite may reach from its tile */
};

/* A snapshot whose origin is the map's corner, and the tiles that can be seen of it. */
typedef struct {
    NmMap *map;
    GtkSnapshot *snapshot;
    float size;
    Spot first;
    Spot last;
} Canvas;

/* One of the style sheet's named colours. */
static GdkRGBA colour_of(const Canvas *canvas, const char *name)
{
    GdkRGBA colour = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(GTK_WIDGET(canvas->map)), name,
                                   &colour);
    return colour;
}

static graphene_rect_t area(const Canvas *canvas, float x, float y, float width, float height)
{
    const float size = canvas->size;
    return GRAPHENE_RECT_INIT(x * size, y * size, width * size, height * size);
}

static graphene_rect_t square(const Canvas *canvas, Spot spot, float side)
{
    const float inset = (1 - side) / 2;
    return area(canvas, (float)spot.x + inset, (float)spot.y + inset, side, side);
}

static void paint(const Canvas *canvas, Art *art, graphene_rect_t bounds)
{
    if (art)
        art_draw(art, GTK_WIDGET(canvas->map), canvas->snapshot, &bounds);
}

static void fill(const Canvas *canvas, const char *name, graphene_rect_t bounds)
{
    const GdkRGBA colour = colour_of(canvas, name);
    gtk_snapshot_append_color(canvas->snapshot, &colour, &bounds);
}

static void outline(const Canvas *canvas, const char *name, graphene_rect_t bounds, float width)
{
    const GdkRGBA colour = colour_of(canvas, name);
    GskRoundedRect shape;
    gsk_rounded_rect_init_from_rect(&shape, &bounds, canvas->size * DOT / 2);
    gtk_snapshot_append_border(canvas->snapshot, &shape, (float[]){width, width, width, width},
                               (GdkRGBA[]){colour, colour, colour, colour});
}

static MapTile tile_at(const Canvas *canvas, Spot spot)
{
    const NmMap *map = canvas->map;
    return map_holds(map, spot) ? map->tiles[spot.y * map->columns + spot.x] : (MapTile){0};
}

static void draw_ground(const Canvas *canvas, Spot spot)
{
    static const float sides[N_DIRECTIONS][4] = {
        [DIRECTION_DOWN] = {0, 1 - RIM, 1, RIM},
        [DIRECTION_LEFT] = {0, 0, RIM, 1},
        [DIRECTION_UP] = {0, 0, 1, RIM},
        [DIRECTION_RIGHT] = {1 - RIM, 0, RIM, 1},
    };
    const MapTile tile = tile_at(canvas, spot);
    paint(canvas, tile.ground ? tile.ground : canvas->map->surround, square(canvas, spot, 1));
    paint(canvas, tile.cover, square(canvas, spot, 1));
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
        const float *side = sides[direction];
        if (tile.rims & 1U << direction)
            fill(canvas, "map_rim",
                 area(canvas, (float)spot.x + side[0], (float)spot.y + side[1], side[2], side[3]));
    }
}

static void draw_light(const Canvas *canvas, Spot spot)
{
    static const char *const colours[] = {[MAP_MARK_REACH] = "map_reach",
                                          [MAP_MARK_TARGET] = "map_target",
                                          [MAP_MARK_SHADE] = "map_shade",
                                          [MAP_MARK_FOG] = "map_fog"};
    const NmMap *map = canvas->map;
    if (!map_holds(map, spot))
        return;
    const MapMark mark = map->marks[spot.y * map->columns + spot.x];
    if (mark)
        fill(canvas, colours[mark], square(canvas, spot, mark >= MAP_MARK_SHADE ? 1 : 1 - RIM));
    if (tile_at(canvas, spot).glows)
        paint(canvas, art_named("map-glow"), square(canvas, spot, GLOW));
}

static void draw_tiles(const Canvas *canvas, void (*draw)(const Canvas *, Spot), int overhang)
{
    for (int y = canvas->first.y - overhang; y <= canvas->last.y + overhang; y++)
        for (int x = canvas->first.x - overhang; x <= canvas->last.x + overhang; x++)
            draw(canvas, (Spot){x, y});
}

static void draw_text(const Canvas *canvas, const char *text, float middle)
{
    GtkWidget *widget = GTK_WIDGET(canvas->map);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_size_new_absolute((int)(TEXT * canvas->size) * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    const GdkRGBA ink = colour_of(canvas, "ink");
    gtk_snapshot_save(canvas->snapshot);
    gtk_snapshot_translate(
        canvas->snapshot,
        &GRAPHENE_POINT_INIT(-width / 2.0F, middle * canvas->size - height / 2.0F));
    gtk_snapshot_append_layout(canvas->snapshot, layout, &ink);
    gtk_snapshot_restore(canvas->snapshot);
}

/* With the middle of its feet at the origin. */
static void draw_sprite(const Canvas *canvas, const Sprite *sprite)
{
    const float side = 1 + sprite->extra;
    paint(canvas, sprite->stand, area(canvas, -0.5F, -1, 1, 1));
    gtk_snapshot_save(canvas->snapshot);
    gtk_snapshot_scale(canvas->snapshot, sprite->mirrored ? -1 : 1, 1);
    gtk_snapshot_push_opacity(canvas->snapshot, sprite->faint ? FAINT_OPACITY : 1);
    paint(canvas, sprite->art, area(canvas, -side / 2, -side, side, side));
    gtk_snapshot_pop(canvas->snapshot);
    gtk_snapshot_restore(canvas->snapshot);

    paint(canvas, sprite->badge, area(canvas, 0, -side - BADGE * 2 / 3, BADGE, BADGE));
    if (sprite->text)
        draw_text(canvas, sprite->text, -side / 2);
    if (sprite->gauge) {
        const float full = 1 - 2 * GAUGE;
        const graphene_rect_t bar = area(canvas, -full / 2, -GAUGE, full, GAUGE);
        graphene_rect_t frame;
        graphene_rect_inset_r(&bar, -1, -1, &frame);
        fill(canvas, "ink", frame);
        fill(canvas, sprite->is_hostile ? "foe_hp" : "hero_hp",
             area(canvas, -full / 2, -GAUGE, full * (float)sprite->gauge / 100, GAUGE));
    }
}

static void draw_actor(const Canvas *canvas, const Actor *actor)
{
    const gint64 now = canvas->map->now;
    const graphene_point_t place = actor_place(actor, now);
    const graphene_point_t shift = actor->sprite.shift;
    const float hop = actor->sprite.hops ? HOP * sinf((float)G_PI * actor_progress(actor, now)) : 0;
    gtk_snapshot_save(canvas->snapshot);
    gtk_snapshot_translate(
        canvas->snapshot,
        &GRAPHENE_POINT_INIT(roundf((place.x + shift.x + 0.5F) * canvas->size),
                             roundf((place.y + shift.y + 1 - hop) * canvas->size)));
    draw_sprite(canvas, &actor->sprite);
    gtk_snapshot_restore(canvas->snapshot);
}

static void draw_actors(const Canvas *canvas)
{
    const GArray *actors = canvas->map->actors;
    for (int y = canvas->first.y - OVERHANG; y <= canvas->last.y + OVERHANG; y++)
        for (guint i = 0; i < actors->len; i++) {
            const Actor *actor = &g_array_index(actors, Actor, i);
            if (actor->sprite.art && (int)ceilf(actor_place(actor, canvas->map->now).y) == y)
                draw_actor(canvas, actor);
        }
}

/* With the middle of the tile that it leads to at the origin, as if it led down. */
static void enter_stride(const Canvas *canvas, const Stride *stride)
{
    gtk_snapshot_save(canvas->snapshot);
    gtk_snapshot_translate(canvas->snapshot,
                           &GRAPHENE_POINT_INIT(((float)stride->to.x + 0.5F) * canvas->size,
                                                ((float)stride->to.y + 0.5F) * canvas->size));
    gtk_snapshot_rotate(canvas->snapshot, 90.0F * (float)stride->direction);
}

static void draw_shaft(const Canvas *canvas, const char *colour, float width)
{
    const GArray *path = canvas->map->path;
    for (guint i = 0; i < path->len; i++) {
        const float length = i + 1 < path->len ? 1 + width : 0.6F;
        enter_stride(canvas, &g_array_index(path, Stride, i));
        fill(canvas, colour, area(canvas, -width / 2, -1 - width / 2, width, length));
        gtk_snapshot_restore(canvas->snapshot);
    }
}

static void draw_path(const Canvas *canvas)
{
    const GArray *path = canvas->map->path;
    if (!canvas->map->path_is_arrow || !path->len) {
        for (guint i = 0; i < path->len; i++)
            paint(canvas, art_named("map-dot"),
                  square(canvas, g_array_index(path, Stride, i).to, 2 * DOT));
        return;
    }
    draw_shaft(canvas, "ink", SHAFT + 2 * SHAFT_EDGE);
    draw_shaft(canvas, "gold", SHAFT);
    enter_stride(canvas, &g_array_index(path, Stride, path->len - 1));
    paint(canvas, art_named("map-arrowhead"), area(canvas, -0.5F, -0.5F, 1, 1));
    gtk_snapshot_restore(canvas->snapshot);
}

void map_draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    NmMap *self = NM_MAP(widget);
    const graphene_point_t origin = map_origin(self);
    const float size = (float)map_tile_size(self);
    const Canvas canvas = {
        self,
        snapshot,
        size,
        {(int)floorf(-origin.x / size), (int)floorf(-origin.y / size)},
        {(int)floorf(((float)gtk_widget_get_width(widget) - origin.x) / size),
         (int)floorf(((float)gtk_widget_get_height(widget) - origin.y) / size)},
    };
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &origin);
    draw_tiles(&canvas, draw_ground, 0);
    draw_tiles(&canvas, draw_light, OVERHANG);
    draw_path(&canvas);
    if (map_holds(self, self->cursor))
        outline(&canvas, "gold", square(&canvas, self->cursor, 1), size * RIM);
    draw_actors(&canvas);
    gtk_snapshot_restore(snapshot);
}
