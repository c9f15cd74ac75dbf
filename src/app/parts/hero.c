#include "hero.h"

#include "context.h"
#include "meter.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _NmHero {
    GtkBox parent;
    NmPicture *figure;
    GtkWidget *card;
    GtkLabel *name;
    GtkLabel *level;
    NmMeter *bar;
    GtkLabel *hp;
    GtkWidget *exp_caption;
    NmMeter *exp;
    const Look *stand_in;
    Art *full_length;
    Art *portrait;
    gboolean is_strip;
};

enum {
    PROP_STRIP = 1,
    PROP_SHOWS_EXP,
};

G_DEFINE_FINAL_TYPE(NmHero, nm_hero, GTK_TYPE_BOX)

GtkWidget *nm_hero_figure(NmHero *self)
{
    g_return_val_if_fail(NM_IS_HERO(self), NULL);
    return GTK_WIDGET(self->figure);
}

void nm_hero_set_stand_in(NmHero *self, const Look *look)
{
    g_return_if_fail(NM_IS_HERO(self));
    self->stand_in = look;
}

static void lay_out(NmHero *self)
{
    const GtkOrientation orientation =
        self->is_strip ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), orientation);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->card), orientation);
    gtk_widget_set_hexpand(GTK_WIDGET(self->name), !self->is_strip);
    gtk_widget_set_visible(self->exp_caption,
                           !self->is_strip && gtk_widget_get_visible(GTK_WIDGET(self->exp)));
    nm_picture_set_art(self->figure, self->is_strip ? self->portrait : self->full_length);
}

void nm_hero_show(NmHero *self, const Pack *pack, const Fighter *hero, int at_stake)
{
    g_return_if_fail(NM_IS_HERO(self) && pack && hero);
    const Look *look = self->stand_in ? self->stand_in : &pack->hero_look;
    const NumberText hp = number_text(hero->hp);
    const NumberText most = number_text(hero->stats.hp);

    self->full_length = art_of_pack(pack, look->art);
    self->portrait = self->stand_in ? self->full_length : art_of_pack(pack, pack->hero_face);
    lay_out(self);
    gtk_label_set_text(self->name, look->name);
    nm_set_text(self->level, _("Lv %d"), hero->level);
    nm_set_text(self->hp, "%s/%s", hp.text, most.text);
    nm_meter_set(self->bar, hero->hp, hero->stats.hp, at_stake);
    nm_meter_set(self->exp, hero->exp, exp_to_next_level(hero), 0);
    nm_set_class(self, "low", hero->hp * 4 <= hero->stats.hp);
    nm_set_name(self->card, _("%s, level %d, %s of %s HP"), look->name, hero->level, hp.text,
                most.text);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    NmHero *self = NM_HERO(object);
    switch (id) {
    case PROP_STRIP:
        g_value_set_boolean(value, self->is_strip);
        break;
    case PROP_SHOWS_EXP:
        g_value_set_boolean(value, gtk_widget_get_visible(GTK_WIDGET(self->exp)));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    NmHero *self = NM_HERO(object);
    switch (id) {
    case PROP_STRIP:
        self->is_strip = g_value_get_boolean(value);
        break;
    case PROP_SHOWS_EXP:
        gtk_widget_set_visible(GTK_WIDGET(self->exp), g_value_get_boolean(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
    lay_out(self);
}

static void nm_hero_class_init(NmHeroClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_STRIP,
                                    nm_boolean_property("strip"));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_SHOWS_EXP,
                                    nm_boolean_property("shows-exp"));
    g_type_ensure(NM_TYPE_METER);
    g_type_ensure(NM_TYPE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/hero.ui");
    gtk_widget_class_bind_template_child(widget_class, NmHero, figure);
    gtk_widget_class_bind_template_child(widget_class, NmHero, card);
    gtk_widget_class_bind_template_child(widget_class, NmHero, name);
    gtk_widget_class_bind_template_child(widget_class, NmHero, level);
    gtk_widget_class_bind_template_child(widget_class, NmHero, bar);
    gtk_widget_class_bind_template_child(widget_class, NmHero, hp);
    gtk_widget_class_bind_template_child(widget_class, NmHero, exp_caption);
    gtk_widget_class_bind_template_child(widget_class, NmHero, exp);
}

static void nm_hero_init(NmHero *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    lay_out(self);
}
