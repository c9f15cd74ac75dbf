#include "level-card.h"

#include "card-parts.h"
#include "meter.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

GtkWidget *exp_bar_new(const Fighter *hero)
{
    const gint64 needed = exp_to_next_level(hero);
    g_autofree char *text =
        hero->level < MAX_LEVEL
            ? g_strdup_printf(_("%s exp to level %d"), number_text(needed - hero->exp).text,
                              hero->level + 1)
            : g_strdup(_("The highest level"));
    GtkWidget *meter = g_object_new(NM_TYPE_METER, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(meter, "exp");
    nm_meter_set(NM_METER(meter), hero->exp, needed, 0);
    return nm_box_new(GTK_ORIENTATION_HORIZONTAL, "bars", nm_stretched(meter),
                      nm_label_new(text, "meaning"), NULL);
}

static GtkWidget *banner_new(const Pack *pack, int from, int to)
{
    g_autofree char *old = g_strdup_printf(_("Lv %d"), from);
    g_autofree char *new = g_strdup_printf(_("Lv %d"), to);
    GtkWidget *figure = g_object_new(GTK_TYPE_OVERLAY, "child", nm_icon_new("rays"), NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(figure), nm_portrait_new(pack, pack->hero_look.art));
    GtkWidget *levels = nm_box_new(GTK_ORIENTATION_VERTICAL, NULL, nm_label_new(old, "was"),
                                   nm_label_new(new, "now"), NULL);
    gtk_widget_set_valign(levels, GTK_ALIGN_CENTER);
    GtkWidget *middle = nm_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, figure, levels, NULL);
    gtk_widget_set_halign(middle, GTK_ALIGN_CENTER);
    return nm_box_new(GTK_ORIENTATION_HORIZONTAL, "level-banner", nm_stretched(middle), NULL);
}

NmCard *level_card_new(const Pack *pack, const Fighter *was, const Fighter *hero)
{
    g_autofree char *news =
        g_strdup_printf(_("%s has reached level %d."), pack->hero_look.name, hero->level);
    NmCard *card = nm_card_new(_("Level up!"), news, NULL);
    const Stats *now = &hero->stats;
    GtkWidget *counters = nm_counters_new();
    nm_counters_add(counters, _("HP"), now->hp, now->hp - was->stats.hp);
    nm_counters_add(counters, _("Attack"), now->attack, now->attack - was->stats.attack);
    nm_counters_add(counters, _("Defence"), now->defence, now->defence - was->stats.defence);
    nm_counters_add(counters, _("Magic def."), now->magic_defence,
                    now->magic_defence - was->stats.magic_defence);
    nm_card_add(card, banner_new(pack, was->level, hero->level));
    nm_card_add(card, counters);
    nm_card_add(card, exp_bar_new(hero));
    nm_card_add_button(card, _("Continue"), "win.back");
    return card;
}
