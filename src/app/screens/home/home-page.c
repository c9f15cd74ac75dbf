#include "home-page.h"

#include "adventure.h"
#include "card.h"
#include "collecting.h"
#include "daily-page.h"
#include "daily-summary.h"
#include "dialogs.h"
#include "midnight.h"
#include "practice-page.h"
#include "record-list.h"
#include "saved-run.h"
#include "sheet.h"
#include "sound.h"
#include "title-scene.h"
#include "widgets.h"
#include "window.h"
#include "wording.h"

#include <glib/gi18n.h>

enum {
    RECORDS_SHOWN = 5
};

struct _NmHomePage {
    NmPage parent;
    NmTitleScene *scene;
    GtkWidget *heading;
    GtkWidget *adventure;
    GtkLabel *adventure_detail;
    GtkWidget *quick;
    GtkLabel *quick_detail;
    GtkWidget *new_run;
    GtkLabel *difficulty_detail;
    GtkOrientable *puzzles;
    GtkOrientable *books;
    GtkWidget *daily;
    GtkLabel *daily_badge;
    GtkLabel *word_count;
    NmSheet *sheet;
};

G_DEFINE_FINAL_TYPE(NmHomePage, nm_home_page, NM_TYPE_PAGE)

static void show_daily(gpointer data)
{
    NmHomePage *self = data;
    const DailyResult today = daily_result(nm_game(), day_today());
    const gboolean is_over = daily_is_over(&today);
    if (today.played)
        nm_set_text(self->daily_badge, is_over ? "★ %d" : "%d/%d",
                    is_over ? daily_total(&today).stars : today.played, DAILY_ROWS);
    else
        gtk_label_set_text(self->daily_badge, C_("today's Daily", "New"));
    g_autofree char *state = describe_daily(&today);
    nm_set_class(self->daily_badge, "new", !is_over);
    nm_set_name(self->daily, _("Daily. %s"), state);
}

static void refresh(NmHomePage *self)
{
    Run run;
    const gboolean saved = saved_run_peek(nm_game(), RUN_QUICK, &run);
    if (saved)
        nm_set_text(self->quick_detail, _("Continue: battle %d, %s"), run_fights_won(&run) + 1,
                    difficulty_name(run.options.difficulty));
    else
        gtk_label_set_text(self->quick_detail, _("Fight until you fall"));
    nm_set_name(self->quick, _("Quick battle. %s"), gtk_label_get_text(self->quick_detail));
    gtk_widget_set_visible(self->new_run, saved);
    gtk_label_set_text(self->difficulty_detail,
                       difficulty_summary(g_settings_get_enum(nm_settings(), "difficulty")));

    const int words = collecting_count(nm_game());
    nm_set_text_or_hide(self->word_count, words ? number_text(words).text : NULL);
    show_daily(self);
}

static void show_adventure(NmHomePage *self)
{
    int slot = 0;
    int chapter = 0;
    if (adventure_last_played(nm_game(), &slot, &chapter))
        nm_set_text(self->adventure_detail, _("Continue chapter %d"), chapter + 1);
    else
        gtk_label_set_text(self->adventure_detail, _("Win back the village’s words"));
    nm_set_name(self->adventure, _("Adventure. %s"), gtk_label_get_text(self->adventure_detail));
}

static void enter(NmPage *page)
{
    NmHomePage *self = NM_HOME_PAGE(page);
    refresh(self);
    show_adventure(self);
    nm_sheet_close(self->sheet);
    nm_music_play("home");
    gtk_widget_grab_focus(self->adventure);
}

static void adapt(NmPage *page, gboolean narrow)
{
    NmHomePage *self = NM_HOME_PAGE(page);
    nm_title_scene_set_narrow(self->scene, narrow);
    gtk_widget_set_visible(self->heading, !narrow);
    const GtkOrientation pairs = narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
    gtk_orientable_set_orientation(self->puzzles, pairs);
    gtk_orientable_set_orientation(self->books, pairs);
}

static void show_puzzles(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    nm_window_show(nm_window_of(widget),
                   g_str_equal(name, "home.daily") ? NM_TYPE_DAILY_PAGE : NM_TYPE_PRACTICE_PAGE);
}

static void confirm_new_run(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                            G_GNUC_UNUSED GVariant *parameter)
{
    nm_confirm(widget, _("Give up the run in progress?"),
               _("It goes in the records as it stands. Your words stay in the Wordbook."),
               _("_New Run"), "win.new-run");
}

static void open_records(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED GVariant *parameter)
{
    NmCard *card =
        nm_card_new(_("Records"), _("The most battles won, and then the most stars."), NULL);
    for (Difficulty difficulty = 0; difficulty < N_DIFFICULTIES; difficulty++) {
        nm_card_add_caption(card, difficulty_name(difficulty));
        nm_card_add(card, record_list_new(difficulty, RECORDS_SHOWN, 1));
    }
    nm_card_add_button(card, _("Close"), "home.close-card");
    nm_sheet_open(NM_HOME_PAGE(widget)->sheet, GTK_WIDGET(card));
}

static void close_card(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                       G_GNUC_UNUSED GVariant *parameter)
{
    enter(NM_PAGE(widget));
}

static void nm_home_page_class_init(NmHomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    NM_PAGE_CLASS(class)->enter = enter;
    NM_PAGE_CLASS(class)->adapt = adapt;

    g_type_ensure(NM_TYPE_SHEET);
    g_type_ensure(NM_TYPE_TITLE_SCENE);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/home-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, scene);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, heading);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, adventure);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, adventure_detail);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, quick);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, quick_detail);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, new_run);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, difficulty_detail);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, puzzles);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, books);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, daily);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, daily_badge);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, word_count);
    gtk_widget_class_bind_template_child(widget_class, NmHomePage, sheet);

    gtk_widget_class_install_action(widget_class, "home.new-run", NULL, confirm_new_run);
    gtk_widget_class_install_action(widget_class, "home.daily", NULL, show_puzzles);
    gtk_widget_class_install_action(widget_class, "home.practice", NULL, show_puzzles);
    gtk_widget_class_install_action(widget_class, "home.records", NULL, open_records);
    gtk_widget_class_install_action(widget_class, "home.close-card", NULL, close_card);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "home.close-card", NULL);
}

static void nm_home_page_init(NmHomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    watch_midnight(GTK_WIDGET(self), show_daily);
    g_signal_connect_object(nm_settings(), "changed::difficulty", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
}
