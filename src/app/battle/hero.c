#include "hero.h"

#include "application.h"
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
};

G_DEFINE_FINAL_TYPE(NmHero, nm_hero, GTK_TYPE_BOX)

GtkWidget *nm_hero_figure(NmHero *self)
{
    return GTK_WIDGET(self->figure);
}

void nm_hero_set_stand_in(NmHero *self, const Look *look)
{
    self->stand_in = look;
}

static void lay_out(NmHero *self, gboolean narrow, gboolean earns_exp)
{
    const GtkOrientation orientation =
        narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), orientation);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->card), orientation);
    gtk_widget_set_hexpand(GTK_WIDGET(self->name), !narrow);
    gtk_widget_set_visible(self->exp_caption, !narrow && earns_exp);
    gtk_widget_set_visible(GTK_WIDGET(self->exp), earns_exp);
}

static void show_fighter(NmHero *self, const Pack *pack, const Fighter *hero, int at_stake,
                         gboolean narrow)
{
    const Look *look = self->stand_in ? self->stand_in : &pack->hero_look;
    const NumberText hp = number_text(hero->hp);
    const NumberText most = number_text(hero->stats.hp);

    nm_picture_set_pack_art(self->figure, pack,
                            narrow && !self->stand_in ? pack->hero_face : look->art);
    gtk_label_set_text(self->name, look->name);
    nm_set_text(self->level, _("Lv %d"), hero->level);
    nm_set_text(self->hp, "%s/%s", hp.text, most.text);
    nm_meter_set(self->bar, hero->hp, hero->stats.hp, at_stake);
    nm_meter_set(self->exp, hero->exp, exp_to_next_level(hero), 0);
    nm_set_class(self, "low", hero->hp * 4 <= hero->stats.hp);
    nm_set_name(self->card, _("%s, level %d, %s of %s HP"), look->name, hero->level, hp.text,
                most.text);
}

void nm_hero_show(NmHero *self, const View *view, const Scoreboard *scoreboard, gboolean narrow)
{
    lay_out(self, narrow, scoreboard->shows_exp);
    show_fighter(self, view->pack, &scoreboard->hero,
                 view->forecasts ? view->preview->judged.harm : 0, narrow);
}

void nm_hero_show_strip(NmHero *self, const Pack *pack, const Fighter *hero)
{
    lay_out(self, TRUE, TRUE);
    gtk_widget_set_vexpand(GTK_WIDGET(self), FALSE);
    show_fighter(self, pack, hero, 0, TRUE);
}

static void nm_hero_class_init(NmHeroClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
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
}
