#include "screen.h"

#include "application.h"
#include "chips.h"
#include "entry-line.h"
#include "screen-layout.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(NmScreen, nm_screen, GTK_TYPE_WIDGET)

void nm_screen_show_fighters(NmScreen *self, const View *view, const Scoreboard *scoreboard)
{
    nm_hero_show(self->hero, view, scoreboard, self->narrow);
    for (int i = 0; i < MAX_ENEMIES; i++) {
        const gboolean present = i < scoreboard->n_opponents;
        gtk_widget_set_visible(GTK_WIDGET(self->foes[i]), present);
        if (present)
            nm_foe_show(self->foes[i], view, &scoreboard->opponents[i], i, self->narrow);
    }
}

static void show_clue_line(NmScreen *self, const View *view)
{
    const gboolean has_clue = view->round.hint >= HINT_CLUE;
    g_autofree char *clue = has_clue ? describe_clue(view->round.deal.answer) : NULL;
    gtk_widget_set_visible(self->clue_icon, has_clue);
    gtk_label_set_text(self->clue, has_clue ? clue : _("A word is hidden in this row."));
    nm_set_class(self->clue, "given", has_clue);

    const int harm = view->forecasts ? view->preview->judged.harm : 0;
    gtk_widget_set_visible(self->harm_chip, harm > 0);
    nm_set_text(self->harm, _("−%s HP"), number_text(harm).text);
}

static void show_buttons(NmScreen *self, const View *view, const Scoreboard *scoreboard)
{
    gtk_widget_set_visible(self->hint, difficulty_rules(view->round.difficulty)->previews);
    nm_set_tooltip(self->hint, scoreboard->hint_text);
    nm_set_name(self->hint, "%s", scoreboard->hint_text);
    nm_set_text_or_hide(self->hint_cost, scoreboard->hint_cost);

    gtk_box_set_homogeneous(GTK_BOX(gtk_widget_get_parent(self->hint)),
                            !gtk_widget_get_visible(self->hint));
    gtk_widget_set_visible(self->undo_label, !self->narrow);
    gtk_widget_set_visible(self->pass_label, !self->narrow);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->buttons), self->narrow
                                                                      ? GTK_ORIENTATION_HORIZONTAL
                                                                      : GTK_ORIENTATION_VERTICAL);
}

void nm_screen_show(NmScreen *self, const View *view, const Scoreboard *scoreboard,
                    const char *unknown)
{
    nm_set_class(self, "playback", view->is_playback);
    nm_screen_show_fighters(self, view, scoreboard);
    show_clue_line(self, view);
    nm_board_show(self->board, view, self->narrow);
    nm_hand_show(self->hand, view);
    nm_scroll_show(self->scroll, view, unknown, self->narrow);
    show_buttons(self, view, scoreboard);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void nm_screen_show_review(NmScreen *self, const Review *review)
{
    const gboolean crowded = self->narrow && gtk_widget_get_visible(GTK_WIDGET(self->coach));
    gtk_widget_set_visible(GTK_WIDGET(self->strip), review && !crowded);
    if (!review)
        return;

    GtkWidget *caption = nm_label_new(review->found_answer ? _("Found") : _("Answer"), "caption");
    GtkWidget *verdict =
        nm_box_new(self->narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, "verdict",
                   nm_stars_new(review->stars), caption, NULL);
    gtk_widget_set_halign(caption, GTK_ALIGN_CENTER);
    if (review_beats_par(review))
        gtk_box_append(GTK_BOX(verdict), nm_label_new(_("Beat par!"), "praise"));
    gtk_widget_set_valign(verdict, GTK_ALIGN_CENTER);
    gtk_button_set_child(self->strip,
                         nm_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, verdict,
                                    nm_entry_line_new(review->answer, self->narrow),
                                    gtk_image_new_from_icon_name("go-next-symbolic"), NULL));
    g_autoptr(GString) answer = describe_entry(review->answer);
    nm_set_name(self->strip, _("Review: %d of 3 stars. The answer was %s"), review->stars,
                answer->str);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline)
{
    screen_lay_out(NM_SCREEN(widget), width, height);
}

static void nm_screen_class_init(NmScreenClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    const GType parts[] = {NM_TYPE_BOARD, NM_TYPE_COACH,   NM_TYPE_FOE,   NM_TYPE_HAND,
                           NM_TYPE_HERO,  NM_TYPE_PICTURE, NM_TYPE_SCROLL};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    G_OBJECT_CLASS(class)->dispose = nm_dispose_container;
    widget_class->size_allocate = size_allocate;

    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/screen.ui");
    gtk_widget_class_bind_template_child(widget_class, NmScreen, backdrop);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, veil);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, hero);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, panel);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, clue_line);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, clue_icon);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, clue);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, typed);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, harm_chip);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, harm);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, board);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, hand);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, messages);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, coach);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, strip);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, scroll);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, buttons);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, undo_label);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, hint);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, hint_cost);
    gtk_widget_class_bind_template_child(widget_class, NmScreen, pass_label);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nm_screen_init(NmScreen *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < MAX_ENEMIES; i++) {
        self->foes[i] = g_object_new(NM_TYPE_FOE, NULL);
        gtk_widget_insert_before(GTK_WIDGET(self->foes[i]), GTK_WIDGET(self), self->panel);
    }
}
