#include "effects.h"

#include "widgets.h"

enum {
    FLY_MS = 160,
    FLOAT_MS = 1100,
    FLOAT_RISE = 34,
};

typedef struct {
    NmEffects *layer;
    GtkWidget *widget;
    graphene_rect_t from;
    graphene_rect_t to;
    AdwAnimation *animation;
} Sprite;

struct _NmEffects {
    GtkWidget parent;
    GList *sprites;
    GtkWidget *carried;
    graphene_rect_t carried_at;
};

G_DEFINE_FINAL_TYPE(NmEffects, nm_effects, GTK_TYPE_WIDGET)

graphene_rect_t nm_effects_locate(NmEffects *self, GtkWidget *widget)
{
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(widget, GTK_WIDGET(self), &bounds) ? bounds
                                                                        : *graphene_rect_zero();
}

static void sprite_moved(G_GNUC_UNUSED double progress, gpointer layer)
{
    gtk_widget_queue_allocate(layer);
}

static void sprite_done(Sprite *sprite)
{
    sprite->layer->sprites = g_list_remove(sprite->layer->sprites, sprite);
    gtk_widget_unparent(sprite->widget);
    g_object_unref(sprite->animation);
    g_free(sprite);
}

static void play(NmEffects *self, Sprite model, guint ms, AdwEasing easing)
{
    Sprite *sprite = g_memdup2(&model, sizeof model);
    sprite->layer = self;
    sprite->animation = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 1, ms, adw_callback_animation_target_new(sprite_moved, self, NULL));
    self->sprites = g_list_append(self->sprites, sprite);
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(sprite->animation), easing);
    g_signal_connect_swapped(sprite->animation, "done", G_CALLBACK(sprite_done), sprite);

    g_autoptr(AdwAnimation) held = g_object_ref(sprite->animation);
    adw_animation_play(held);
}

void nm_effects_float(NmEffects *self, GtkWidget *sprite, GtkWidget *from)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    const graphene_rect_t anchor = nm_effects_locate(self, from);
    gtk_widget_add_css_class(sprite, "floats");
    gtk_widget_set_parent(sprite, GTK_WIDGET(self));
    const int width = nm_natural_width(sprite);
    const int height = nm_natural_height(sprite, width);
    const float x = CLAMP(anchor.origin.x + (anchor.size.width - width) / 2, 0,
                          gtk_widget_get_width(GTK_WIDGET(self)) - width);
    const float y = anchor.origin.y + (anchor.size.height - height) / 2;
    play(self,
         (Sprite){NULL, sprite, GRAPHENE_RECT_INIT(x, y, width, height),
                  GRAPHENE_RECT_INIT(x, y - FLOAT_RISE, width, height)},
         FLOAT_MS, ADW_EASE_OUT_CUBIC);
}

void nm_effects_float_text(NmEffects *self, const char *text, const char *classes, GtkWidget *from)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    nm_effects_float(self, nm_label_new(text, classes), from);
}

void nm_effects_fly(NmEffects *self, GtkWidget *sprite, GtkWidget *from, GtkWidget *to)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    Sprite flight = {NULL, sprite, nm_effects_locate(self, from), nm_effects_locate(self, to)};
    flight.from.size = flight.to.size;
    gtk_widget_set_parent(sprite, GTK_WIDGET(self));
    play(self, flight, FLY_MS, ADW_EASE_OUT_BACK);
}

void nm_effects_stand(NmEffects *self, GtkWidget *sprite, const graphene_rect_t *at, guint ms)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    gtk_widget_set_parent(sprite, GTK_WIDGET(self));
    play(self, (Sprite){NULL, sprite, *at, *at}, ms, ADW_LINEAR);
}

void nm_effects_carry(NmEffects *self, GtkWidget *sprite)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    g_clear_pointer(&self->carried, gtk_widget_unparent);
    self->carried = sprite;
    if (sprite)
        gtk_widget_set_parent(sprite, GTK_WIDGET(self));
}

void nm_effects_move_carried(NmEffects *self, const graphene_rect_t *to)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    self->carried_at = *to;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void nm_effects_skip(NmEffects *self)
{
    g_return_if_fail(NM_IS_EFFECTS(self));
    while (self->sprites) {
        g_autoptr(AdwAnimation) held = g_object_ref(((Sprite *)self->sprites->data)->animation);
        adw_animation_skip(held);
    }
}

static void place(GtkWidget *widget, const graphene_rect_t *at)
{
    nm_allocate(widget, (int)at->origin.x, (int)at->origin.y, (int)(at->size.width + 0.5F),
                (int)(at->size.height + 0.5F));
}

static void size_allocate(GtkWidget *widget, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
                          G_GNUC_UNUSED int baseline)
{
    NmEffects *self = NM_EFFECTS(widget);
    for (const GList *link = self->sprites; link; link = link->next) {
        const Sprite *sprite = link->data;
        graphene_rect_t at;
        graphene_rect_interpolate(&sprite->from, &sprite->to,
                                  adw_animation_get_value(sprite->animation), &at);
        place(sprite->widget, &at);
    }
    if (self->carried)
        place(self->carried, &self->carried_at);
}

static void dispose(GObject *object)
{
    nm_effects_skip(NM_EFFECTS(object));
    nm_effects_carry(NM_EFFECTS(object), NULL);
    G_OBJECT_CLASS(nm_effects_parent_class)->dispose(object);
}

static void nm_effects_class_init(NmEffectsClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void nm_effects_init(NmEffects *self)
{
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
