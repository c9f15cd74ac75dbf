#include "picture.h"

/* Where the ground meets the sky in every backdrop. */
#define HORIZON 0.6F

struct _NmPicture {
    GtkWidget parent;
    Art *art;
    gboolean is_backdrop;
    gboolean is_centred;
    graphene_point_t horizon;
};

enum {
    PROP_ART = 1,
    PROP_BACKDROP,
};

G_DEFINE_FINAL_TYPE(NmPicture, nm_picture, GTK_TYPE_WIDGET)

GtkWidget *nm_icon_new(const char *name)
{
    return g_object_new(NM_TYPE_PICTURE, "art", name, "valign", GTK_ALIGN_CENTER, NULL);
}

Art *art_of_pack(const Pack *pack, const char *name)
{
    g_autoptr(GFile) file = name ? pack_art(pack, name) : NULL;
    return file ? art_from_file(file) : NULL;
}

GtkWidget *nm_portrait_new(const Pack *pack, const char *name)
{
    NmPicture *self = g_object_new(NM_TYPE_PICTURE, "valign", GTK_ALIGN_CENTER, NULL);
    nm_picture_set_pack_art(self, pack, name);
    return GTK_WIDGET(self);
}

void nm_picture_set_art(NmPicture *self, Art *art)
{
    g_return_if_fail(NM_IS_PICTURE(self));
    if (art != self->art)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->art = art;
}

void nm_picture_set_pack_art(NmPicture *self, const Pack *pack, const char *name)
{
    g_return_if_fail(NM_IS_PICTURE(self));
    nm_picture_set_art(self, art_of_pack(pack, name));
}

void nm_picture_set_horizon(NmPicture *self, int x, int y)
{
    g_return_if_fail(NM_IS_PICTURE(self));
    const graphene_point_t horizon = GRAPHENE_POINT_INIT(x, y);
    if (!graphene_point_equal(&horizon, &self->horizon))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->is_backdrop = TRUE;
    self->horizon = horizon;
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

static graphene_rect_t cover(const NmPicture *self, float width, float height, float aspect)
{
    const graphene_point_t at =
        self->is_centred ? GRAPHENE_POINT_INIT(width / 2, height * HORIZON) : self->horizon;
    const float to_sides = 2 * MAX(at.x, width - at.x) / aspect;
    const float to_ends = MAX(at.y / HORIZON, (height - at.y) / (1 - HORIZON));
    const float tall = MAX(to_sides, to_ends);
    return GRAPHENE_RECT_INIT(at.x - tall * aspect / 2, at.y - tall * HORIZON, tall * aspect, tall);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    NmPicture *self = NM_PICTURE(widget);
    if (!self->art)
        return;
    const float width = gtk_widget_get_width(widget);
    const float height = gtk_widget_get_height(widget);
    const float aspect = art_aspect(self->art);
    const float tall = MIN(height, width / aspect);
    const graphene_rect_t bounds =
        self->is_backdrop
            ? cover(self, width, height, aspect)
            : GRAPHENE_RECT_INIT((width - tall * aspect) / 2, height - tall, tall * aspect, tall);
    art_draw(self->art, widget, snapshot, &bounds);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    NmPicture *self = NM_PICTURE(object);
    switch (id) {
    case PROP_ART:
        nm_picture_set_art(self, art_named(g_value_get_string(value)));
        break;
    case PROP_BACKDROP:
        self->is_backdrop = self->is_centred = g_value_get_boolean(value);
        gtk_widget_set_overflow(GTK_WIDGET(self),
                                self->is_backdrop ? GTK_OVERFLOW_HIDDEN : GTK_OVERFLOW_VISIBLE);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void nm_picture_class_init(NmPictureClass *class)
{
    G_OBJECT_CLASS(class)->set_property = set_property;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_ART,
                                    g_param_spec_string("art", NULL, NULL, NULL, G_PARAM_WRITABLE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_BACKDROP,
        g_param_spec_boolean("backdrop", NULL, NULL, FALSE, G_PARAM_WRITABLE));
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "art");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nm_picture_init(G_GNUC_UNUSED NmPicture *self)
{
}
