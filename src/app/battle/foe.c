#include "foe.h"

#include "application.h"
#include "chips.h"
#include "meter.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _NmFoe {
    GtkWidget parent;
    gboolean narrow;
    GtkWidget *intent;
    GtkLabel *countdown;
    NmPicture *move_icon;
    GtkLabel *move;
    NmPicture *figure;
    GtkWidget *card;
    GtkWidget *crown;
    GtkLabel *name;
    GtkLabel *aside;
    NmMeter *bar;
    GtkLabel *hp;
    GtkBox *weaknesses;
};

G_DEFINE_FINAL_TYPE(NmFoe, nm_foe, GTK_TYPE_WIDGET)

GtkWidget *nm_foe_figure(NmFoe *self)
{
    return GTK_WIDGET(self->figure);
}

char *describe_intent(const Enemy *enemy, const Battle *battle)
{
    if (battle->is_riddle)
        return g_strdup(_("Cast the word that the clue means."));
    if (battle->is_bout)
        return g_strdup(_("It waits for your row."));
    const Fighter *hero = &battle->hero;
    const Move *move = enemy_next_move(enemy);
    g_autofree char *when =
        enemy->countdown == 1
            ? g_strdup(_("After this turn"))
            : g_strdup_printf(ngettext("In %d turn", "In %d turns", enemy->countdown),
                              enemy->countdown);
    if (move->kind == MOVE_ATTACK)
        return g_strdup_printf(_("%s: %s, for about %s HP."), when, move_name(move),
                               number_text(least_damage(&enemy->fighter, hero, move->amount)).text);
    if (move->kind == MOVE_HEAL)
        return g_strdup_printf(_("%s: %s, which heals %d%% of a yōkai's HP."), when,
                               move_name(move), move->amount);
    return g_strdup_printf(_("%s: %s, which puts a gimmick on the row: %s."), when, move_name(move),
                           gimmick_name(move->gimmick));
}

static void show_intent(NmFoe *self, const Enemy *enemy, const Fighter *hero, gboolean narrow)
{
    const Move *move = enemy_next_move(enemy);
    nm_set_text(self->countdown, "%d", enemy->countdown);
    gtk_widget_set_halign(self->intent, narrow ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
    nm_set_class(self->intent, "imminent", enemy->countdown == 1);
    if (move->kind == MOVE_ATTACK) {
        const NumberText damage = number_text(least_damage(&enemy->fighter, hero, move->amount));
        nm_picture_set_art(self->move_icon, art_named("move-attack"));
        nm_set_text(self->move, "%s%s%s", narrow ? "" : move_name(move), narrow ? "" : " ",
                    damage.text);
    } else if (move->kind == MOVE_HEAL) {
        nm_picture_set_art(self->move_icon, art_named("move-heal"));
        gtk_label_set_text(self->move, _("Heal"));
    } else {
        nm_picture_set_art(self->move_icon, art_named(gimmick_art(move->gimmick)));
        gtk_label_set_text(self->move, gimmick_name(move->gimmick));
    }
}

static gboolean is_met(const View *view, const Weakness *weakness)
{
    for (int i = 0; i < view_n_hits(view); i++) {
        const Hit *hit = &view->preview->judged.hits[i];
        if (weakness_is_met(weakness, &hit->letters, &hit->facts))
            return TRUE;
    }
    return FALSE;
}

static void show_weaknesses(NmFoe *self, const View *view, const Enemy *enemy, gboolean narrow,
                            GString *spoken)
{
    const Weaknesses *weaknesses = &enemy->kind->weaknesses;
    gboolean struck = FALSE;
    nm_remove_children(self->weaknesses);
    if (!narrow && weaknesses->count && weaknesses->count < 3)
        gtk_box_append(self->weaknesses, nm_label_new(_("Weak"), "caption"));
    for (int i = 0; i < weaknesses->count; i++) {
        g_autofree char *name = describe_weakness(&weaknesses->at[i]);
        GtkWidget *chip = nm_weakness_chip_new(&weaknesses->at[i], FALSE);
        const gboolean met = enemy_stands(enemy) && is_met(view, &weaknesses->at[i]);
        nm_set_class(chip, "met", met);
        gtk_box_append(self->weaknesses, chip);
        append_clause(spoken, _("weak to %s"), name);
        struck |= met;
    }
    nm_set_class(self->card, "struck", struck);
}

void nm_foe_show(NmFoe *self, const View *view, int index, gboolean narrow)
{
    const Enemy *enemy = &battle_wave(view->battle)->at[index];
    const Fighter *fighter = &enemy->fighter;
    const Look *look = &yokai_of(enemy)->look;
    const int target = view->targets[index];
    const gint64 damage =
        view->forecasts && view_n_hits(view) && target >= 0 && !view->battle->is_riddle
            ? least_damage(&view->battle->hero, fighter, view->preview->judged.power[target])
            : 0;

    self->narrow = narrow;
    gtk_widget_queue_resize(GTK_WIDGET(self));
    nm_picture_set_pack_art(self->figure, view->pack, look->art);
    nm_set_class(self, "fallen", !enemy_stands(enemy));
    gtk_widget_set_visible(self->crown, enemy->kind->is_boss);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(self->card), "i", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->card), "battle.foe");
    gtk_label_set_text(self->name, look->name);
    nm_meter_set(self->bar, fighter->hp, fighter->stats.hp, damage);
    gtk_label_set_text(self->hp, number_text(fighter->hp).text);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->bar)), !view->battle->is_riddle);
    show_intent(self, enemy, &view->battle->hero, narrow);
    gtk_widget_set_child_visible(self->intent, !view->battle->is_bout);

    nm_set_class(self->aside, "damage", damage > 0);
    if (damage)
        nm_set_text(self->aside, "−%s", number_text(damage).text);
    else
        gtk_label_set_text(self->aside, narrow || g_str_equal(look->name, look->japanese_name)
                                            ? ""
                                            : look->japanese_name);

    g_autoptr(GString) spoken = g_string_new(look->name);
    g_autofree char *intent = describe_intent(enemy, view->battle);
    if (!view->battle->is_riddle)
        append_clause(spoken, _("%s of %s HP"), number_text(fighter->hp).text,
                      number_text(fighter->stats.hp).text);
    show_weaknesses(self, view, enemy, narrow, spoken);
    if (damage)
        append_clause(spoken, _("will lose at least %s HP"), number_text(damage).text);
    append_clause(spoken, "%s", enemy_stands(enemy) ? intent : _("defeated"));
    nm_set_name(self->card, "%s", spoken->str);
    gtk_widget_set_tooltip_text(self->intent, intent);
}

/* The next move floats over the figure or, in a narrow window, lies at its feet. */
static int headroom(NmFoe *self, int width)
{
    return self->narrow ? 0 : nm_natural_height(self->intent, width);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int width,
                    G_GNUC_UNUSED int *least, int *natural, G_GNUC_UNUSED int *least_baseline,
                    G_GNUC_UNUSED int *natural_baseline)
{
    NmFoe *self = NM_FOE(widget);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *natural = headroom(self, width) + nm_natural_height(self->card, width);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    NmFoe *self = NM_FOE(widget);
    const int head = headroom(self, width);
    const int feet = height - nm_natural_height(self->card, width);
    const int intent = nm_natural_height(self->intent, width);
    nm_allocate(self->figure, 0, head, width, feet - head);
    nm_allocate(self->intent, 0, self->narrow ? feet - intent : 0, width, intent);
    nm_allocate(self->card, 0, feet, width, height - feet);
}

static GtkSizeRequestMode get_request_mode(G_GNUC_UNUSED GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void nm_foe_class_init(NmFoeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = nm_dispose_container;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;

    g_type_ensure(NM_TYPE_METER);
    g_type_ensure(NM_TYPE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/foe.ui");
    gtk_widget_class_bind_template_child(widget_class, NmFoe, intent);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, countdown);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, move_icon);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, move);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, figure);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, card);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, crown);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, name);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, aside);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, bar);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, hp);
    gtk_widget_class_bind_template_child(widget_class, NmFoe, weaknesses);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nm_foe_init(NmFoe *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
