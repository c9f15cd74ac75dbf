#include "art.h"

#include "application.h"
#include "viewport.h"

#include <librsvg/rsvg.h>
#include <math.h>

enum {
    SIZES_KEPT = 4,
    LARGE_PIXELS = 512 * 512,
};

struct Art {
    GBytes *svg; /* NULL if it is no picture */
    double aspect;
    GQueue textures;  /* the last used first */
    gboolean is_busy; /* a large size is being drawn */
    GWeakRef waiting; /* the widget to redraw once it has been */
};

typedef struct {
    Art *art;
    int width;
    int height;
} Order;

/* From bytes and with no base, so that the picture cannot pull in other files. The parsed form is
 * many times the size of the text and belongs to one thread, so it is never kept. */
static RsvgHandle *parse(GBytes *svg)
{
    return rsvg_handle_new_from_data(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg), NULL);
}

static Art *art_load(GFile *file)
{
    Art *art = g_new0(Art, 1);
    g_autoptr(GBytes) svg = g_file_load_bytes(file, NULL, NULL, NULL);
    RsvgHandle *handle = svg ? parse(svg) : NULL;
    gboolean has_box = FALSE;
    RsvgRectangle box;
    if (handle) {
        art->svg = g_steal_pointer(&svg);
        rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, &has_box, &box);
        g_object_unref(handle);
    }
    art->aspect = has_box && box.width > 0 && box.height > 0 ? box.width / box.height : 1;
    return art;
}

Art *art_from_file(GFile *file)
{
    static GHashTable *loaded;
    if (!loaded)
        loaded = g_hash_table_new(g_file_hash, (GEqualFunc)g_file_equal);
    Art *art = g_hash_table_lookup(loaded, file);
    if (!art) {
        art = art_load(file);
        g_hash_table_insert(loaded, g_object_ref(file), art);
    }
    return art;
}

Art *art_named(const char *name)
{
    g_autofree char *uri = g_strdup_printf("resource://" NM_RESOURCES "/art/%s.svg", name);
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    return art_from_file(file);
}

double art_aspect(const Art *art)
{
    return art->aspect;
}

static GdkTexture *rasterise(const Art *art, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(surface);
    RsvgHandle *handle = parse(art->svg);
    rsvg_handle_render_document(handle, cairo, &(RsvgRectangle){0, 0, width, height}, NULL);
    g_object_unref(handle);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);

    const gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void keep(Art *art, GdkTexture *texture, guint most)
{
    g_queue_push_head(&art->textures, texture);
    while (art->textures.length > most)
        g_object_unref(g_queue_pop_tail(&art->textures));
}

static void fill_order(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                       G_GNUC_UNUSED GCancellable *cancellable)
{
    const Order *order = data;
    g_task_return_pointer(task, rasterise(order->art, order->width, order->height), g_object_unref);
}

static void deliver(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    Art *art = data;
    g_autoptr(GtkWidget) widget = g_weak_ref_get(&art->waiting);
    art->is_busy = FALSE;
    keep(art, g_task_propagate_pointer(G_TASK(result), NULL), 1);
    if (widget)
        gtk_widget_queue_draw(widget);
}

/* A backdrop takes several frames to draw, so another thread does it. */
static void order_large(Art *art, GtkWidget *widget, int width, int height)
{
    g_weak_ref_set(&art->waiting, widget);
    if (art->is_busy)
        return;
    art->is_busy = TRUE;
    g_autoptr(GTask) task = g_task_new(NULL, NULL, deliver, art);
    g_task_set_task_data(task, g_memdup2(&(Order){art, width, height}, sizeof(Order)), g_free);
    g_task_run_in_thread(task, fill_order);
}

/* While a large size is on order, this is the last one drawn, or NULL. */
static GdkTexture *texture_at(Art *art, GtkWidget *widget, int width, int height)
{
    for (GList *link = art->textures.head; link; link = link->next) {
        if (gdk_texture_get_width(link->data) == width &&
            gdk_texture_get_height(link->data) == height) {
            g_queue_unlink(&art->textures, link);
            g_queue_push_head_link(&art->textures, link);
            return link->data;
        }
    }
    if (width * height > LARGE_PIXELS)
        order_large(art, widget, width, height);
    else
        keep(art, rasterise(art, width, height), SIZES_KEPT);
    return g_queue_peek_head(&art->textures);
}

void art_draw(Art *art, GtkWidget *widget, GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
    const double density = nm_pixel_density(widget);
    const int width = (int)round(bounds->size.width * density);
    const int height = (int)round(bounds->size.height * density);
    if (!art->svg || width < 1 || height < 1)
        return;
    /* On whole pixels, the texture is copied and not resampled. */
    const graphene_rect_t aligned = GRAPHENE_RECT_INIT(
        roundf(bounds->origin.x), roundf(bounds->origin.y), width / density, height / density);
    GdkTexture *texture = texture_at(art, widget, width, height);
    if (texture)
        gtk_snapshot_append_texture(snapshot, texture, &aligned);
}
