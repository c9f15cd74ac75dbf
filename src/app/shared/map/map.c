#include "map-private.h"

#include "widgets.h"
#include "zoom-bin.h"

#include <math.h>

/* The camera covers most of its way in this many microseconds, and rests when this near. */
#define CAMERA_LAG 110000.0F
#define CAMERA_REST 0.01F

enum {
    TILE_STEP = 8, /* The window zooms in eighths, and tiles must lie on whole pixels. */
    USUAL_TILE = 64,
    USUAL_OVERSCROLL = 72,
    LEAST_MARGINS = 8, /* that would fit across a small widget */
};

enum {
    PROP_LEAST_TILE = 1,
    PROP_MOST_TILE,
    PROP_OVERSCROLL,
};

G_DEFINE_FINAL_TYPE(NmMap, nm_map, GTK_TYPE_WIDGET)

int map_tile_size(NmMap *self)
{
    const int fit = MIN(gtk_widget_get_width(GTK_WIDGET(self)) / MAX(self->columns, 1),
                        gtk_widget_get_height(GTK_WIDGET(self)) / MAX(self->rows, 1));
    return CLAMP(fit / TILE_STEP * TILE_STEP, self->least_tile, self->most_tile);
}

static float keep_in_view(float camera, int tiles, int pixels, int tile_size, int most_margin)
{
    if (tiles * tile_size <= pixels)
        return (float)tiles / 2;
    const int margin = MIN(most_margin, pixels / LEAST_MARGINS);
    const float edge = ((float)pixels / 2 - (float)margin) / (float)tile_size;
    return CLAMP(camera, edge, (float)tiles - edge);
}

graphene_point_t map_middle(NmMap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const int size = map_tile_size(self);
    return GRAPHENE_POINT_INIT(keep_in_view(self->camera.x, self->columns,
                                            gtk_widget_get_width(widget), size, self->overscroll),
                               keep_in_view(self->camera.y, self->rows,
                                            gtk_widget_get_height(widget), size, self->overscroll));
}

graphene_point_t map_origin(NmMap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const graphene_point_t middle = map_middle(self);
    const float size = (float)map_tile_size(self);
    const float density = (float)nm_pixel_density(widget);
    const float x = (float)gtk_widget_get_width(widget) / 2 - middle.x * size;
    const float y = (float)gtk_widget_get_height(widget) / 2 - middle.y * size;
    return GRAPHENE_POINT_INIT(roundf(x * density) / density, roundf(y * density) / density);
}

float actor_progress(const Actor *actor, gint64 now)
{
    if (now >= actor->arrives)
        return 1;
    return (float)MAX(now - actor->set_out, 0) / (float)(actor->arrives - actor->set_out);
}

graphene_point_t actor_place(const Actor *actor, gint64 now)
{
    graphene_point_t place;
    graphene_point_interpolate(&actor->from,
                               &GRAPHENE_POINT_INIT(actor->sprite.at.x, actor->sprite.at.y),
                               actor_progress(actor, now), &place);
    return place;
}

static gboolean move_on(GtkWidget *widget, G_GNUC_UNUSED GdkFrameClock *clock,
                        G_GNUC_UNUSED gpointer data)
{
    NmMap *self = NM_MAP(widget);
    const gint64 now = g_get_monotonic_time();
    graphene_point_interpolate(&self->camera, &self->aim,
                               1 - expf((float)(self->now - now) / CAMERA_LAG), &self->camera);
    self->now = now;
    gtk_widget_queue_draw(widget);

    gboolean moves = !graphene_point_near(&self->camera, &self->aim, CAMERA_REST);
    for (guint i = 0; i < self->actors->len; i++)
        moves |= g_array_index(self->actors, Actor, i).arrives > now;
    if (!moves)
        self->tick = 0;
    return moves;
}

/* FALSE if things are to jump instead. */
static gboolean set_in_motion(NmMap *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!adw_get_enable_animations(widget) || !gtk_widget_get_mapped(widget))
        return FALSE;
    if (!self->tick) {
        self->now = g_get_monotonic_time();
        self->tick = gtk_widget_add_tick_callback(widget, move_on, NULL, NULL);
    }
    return TRUE;
}

void nm_map_set_sprite(NmMap *self, int id, Sprite sprite, int ms)
{
    g_return_if_fail(NM_IS_MAP(self) && id >= 0 && ms >= 0);
    if (id >= (int)self->actors->len)
        g_array_set_size(self->actors, id + 1);
    Actor *actor = &g_array_index(self->actors, Actor, id);
    const gboolean moves = !spots_equal(actor->sprite.at, sprite.at);
    if (!ms || !actor->sprite.art || (moves && !set_in_motion(self))) {
        actor->arrives = 0;
    } else if (moves) {
        actor->from = actor_place(actor, self->now);
        actor->set_out = self->now;
        actor->arrives = self->now + ms * G_TIME_SPAN_MILLISECOND;
    }
    actor->sprite = sprite;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nm_map_centre(NmMap *self, Spot spot, gboolean glides)
{
    g_return_if_fail(NM_IS_MAP(self));
    nm_map_look_at(self, GRAPHENE_POINT_INIT(spot.x + 0.5F, spot.y + 0.5F), glides);
}

void nm_map_look_at(NmMap *self, graphene_point_t point, gboolean glides)
{
    g_return_if_fail(NM_IS_MAP(self));
    self->aim = point;
    if (!glides || !set_in_motion(self))
        self->camera = self->aim;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nm_map_reset(NmMap *self, int columns, int rows, Art *surround)
{
    g_return_if_fail(NM_IS_MAP(self) && columns >= 0 && rows >= 0);
    g_free(self->tiles);
    g_free(self->marks);
    self->columns = columns;
    self->rows = rows;
    self->tiles = g_new0(MapTile, (gsize)columns * rows);
    self->marks = g_new0(MapMark, (gsize)columns * rows);
    self->surround = surround;
    self->cursor = NO_SPOT;
    g_array_set_size(self->actors, 0);
    nm_map_set_path(self, NULL, 0);
}

void nm_map_set_tile(NmMap *self, Spot spot, MapTile tile)
{
    g_return_if_fail(map_holds(self, spot));
    self->tiles[spot.y * self->columns + spot.x] = tile;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nm_map_set_mark(NmMap *self, Spot spot, MapMark mark)
{
    g_return_if_fail(map_holds(self, spot));
    self->marks[spot.y * self->columns + spot.x] = mark;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nm_map_set_path(NmMap *self, const GArray *strides, guint first)
{
    g_return_if_fail(NM_IS_MAP(self));
    self->path_is_arrow = FALSE;
    g_array_set_size(self->path, 0);
    if (strides && first < strides->len)
        g_array_append_vals(self->path, &g_array_index(strides, Stride, first),
                            strides->len - first);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nm_map_set_arrow(NmMap *self, const GArray *strides)
{
    g_return_if_fail(NM_IS_MAP(self));
    nm_map_set_path(self, strides, 0);
    self->path_is_arrow = TRUE;
}

graphene_rect_t nm_map_locate(NmMap *self, Spot spot)
{
    const graphene_point_t origin = map_origin(self);
    const float size = (float)map_tile_size(self);
    return GRAPHENE_RECT_INIT(origin.x + (float)spot.x * size, origin.y + (float)spot.y * size,
                              size, size);
}

Spot nm_map_cursor(NmMap *self)
{
    g_return_val_if_fail(NM_IS_MAP(self), NO_SPOT);
    return self->cursor;
}

void nm_map_set_cursor(NmMap *self, Spot spot)
{
    g_return_if_fail(NM_IS_MAP(self));
    self->cursor = map_holds(self, spot) ? spot : NO_SPOT;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void finalize(GObject *object)
{
    NmMap *self = NM_MAP(object);
    g_free(self->tiles);
    g_free(self->marks);
    g_array_unref(self->actors);
    g_array_unref(self->path);
    G_OBJECT_CLASS(nm_map_parent_class)->finalize(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    NmMap *self = NM_MAP(object);
    switch (id) {
    case PROP_LEAST_TILE:
        g_value_set_int(value, self->least_tile);
        break;
    case PROP_MOST_TILE:
        g_value_set_int(value, self->most_tile);
        break;
    case PROP_OVERSCROLL:
        g_value_set_int(value, self->overscroll);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    NmMap *self = NM_MAP(object);
    switch (id) {
    case PROP_LEAST_TILE:
        self->least_tile = g_value_get_int(value);
        break;
    case PROP_MOST_TILE:
        self->most_tile = g_value_get_int(value);
        break;
    case PROP_OVERSCROLL:
        self->overscroll = g_value_get_int(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void nm_map_class_init(NmMapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_LEAST_TILE,
                                    nm_int_property("least-tile", TILE_STEP, USUAL_TILE));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_MOST_TILE,
                                    nm_int_property("most-tile", TILE_STEP, USUAL_TILE));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_OVERSCROLL,
                                    nm_int_property("overscroll", 0, USUAL_OVERSCROLL));
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->snapshot = map_draw;
    gtk_widget_class_set_css_name(widget_class, "map");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    g_signal_new("pointed", NM_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("asked", NM_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("chosen", NM_TYPE_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nm_map_init(NmMap *self)
{
    self->actors = g_array_new(FALSE, TRUE, sizeof(Actor));
    self->path = g_array_new(FALSE, FALSE, sizeof(Stride));
    self->cursor = NO_SPOT;
    self->least_tile = self->most_tile = USUAL_TILE;
    self->overscroll = USUAL_OVERSCROLL;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    map_attach_input(self);
}
