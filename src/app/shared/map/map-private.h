/* What the files of the map share: map.c keeps and moves it, map-draw.c draws it, and map-input.c
 * reads the pointer and the keys. Places are in tiles unless they are said to be in pixels. */
#pragma once

#include "map.h"

typedef struct {
    Sprite sprite;
    graphene_point_t from;
    gint64 set_out; /* on the monotonic clock */
    gint64 arrives;
} Actor;

struct _NmMap {
    GtkWidget parent;
    int columns;
    int rows;
    MapTile *tiles; /* these two are row by row */
    MapMark *marks;
    Art *surround;
    GArray *actors; /* by id */
    GArray *path;   /* of Stride */
    gboolean path_is_arrow;
    Spot cursor;

    int least_tile;
    int most_tile;
    int overscroll;
    graphene_point_t camera; /* what it looks at, were there no edges */
    graphene_point_t aim;    /* where it is going */
    gint64 now;              /* the time that is drawn */
    guint tick;

    graphene_point_t pointer;      /* in pixels, when it last moved */
    graphene_point_t dragged_from; /* the camera */
    GtkGesture *press;
    gboolean dragging;
};

static inline gboolean map_holds(const NmMap *self, Spot spot)
{
    return spot.x >= 0 && spot.x < self->columns && spot.y >= 0 && spot.y < self->rows;
}

/* In pixels: the side of a tile, and where the map's top left corner is in the widget. */
int map_tile_size(NmMap *self);
graphene_point_t map_origin(NmMap *self);

/* What is really in the middle of the widget. */
graphene_point_t map_middle(NmMap *self);

/* How far an actor has come, from 0 to 1, and where that is. */
float actor_progress(const Actor *actor, gint64 now);
graphene_point_t actor_place(const Actor *actor, gint64 now);

void map_draw(GtkWidget *widget, GtkSnapshot *snapshot);
void map_attach_input(NmMap *self);
