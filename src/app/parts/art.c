#include "art.h"

#include "application.h"
#include "viewport.h"

#include <librsvg/rsvg.h>
#include <math.h>

enum {
    SIZES_KEPT = 4,
    LARGE_PIXELS = 512 * 512,
    SETTLE_MS = 150,
};

struct Art {
    RsvgHandle *svg;
    double aspect;
    GQueue textures; /* the last used first */
    guint settling;
    gboolean settled;
    GWeakRef waiting; /* the widget to redraw once it has */
};

static Art *art_load(GFile *file)
{
    Art *art = g_new0(Art, 1);
    /* From bytes and with no base, so that the picture cannot pull in other files. */
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    if (bytes)
        art->svg =
            rsvg_handle_new_from_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    gboolean has_box = FALSE;
    RsvgRectangle box;
    if (art->svg)
        rsvg_handle_get_intrinsic_dimensions(art->svg, NULL, NULL, NULL, NULL, &has_box, &box);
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
    rsvg_handle_render_document(art->svg, cairo, &(RsvgRectangle){0, 0, width, height}, NULL);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);

    const gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static gboolean settle(gpointer data)
{
    Art *art = data;
    g_autoptr(GtkWidget) widget = g_weak_ref_get(&art->waiting);
    art->settling = 0;
    art->settled = TRUE;
    if (widget)
        gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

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
    /* A backdrop takes several frames to draw, so while the window is being resized it stretches.
     */
    const gboolean is_large = width * height > LARGE_PIXELS;
    if (is_large && art->textures.head && !art->settled) {
        g_clear_handle_id(&art->settling, g_source_remove);
        art->settling = g_timeout_add(SETTLE_MS, settle, art);
        g_weak_ref_set(&art->waiting, widget);
        return art->textures.head->data;
    }
    art->settled = FALSE;
    g_queue_push_head(&art->textures, rasterise(art, width, height));
    while (art->textures.length > (is_large ? SIZES_KEPT / 2 : SIZES_KEPT))
        g_object_unref(g_queue_pop_tail(&art->textures));
    return art->textures.head->data;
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
    gtk_snapshot_append_texture(snapshot, texture_at(art, widget, width, height), &aligned);
}
