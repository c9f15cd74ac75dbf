#include "chapters-page.h"

#include "announce.h"
#include "deck-page.h"
#include "dialogs.h"
#include "hero.h"
#include "home-page.h"
#include "picture.h"
#include "plaque.h"
#include "sheet.h"
#include "slots-page.h"
#include "sound.h"
#include "stage-kinds.h"
#include "stage-page.h"
#include "stage-path.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _NmChaptersPage {
    NmPage parent;
    NmPicture *backdrop;
    GtkLabel *number;
    GtkLabel *name;
    NmTrail *trail;
    GtkWidget *bar;
    NmHero *hero;
    GtkButton *difficulty;
    GtkWidget *go;
    GtkLabel *go_label;
    NmSheet *sheet;
    Adventure *adventure;
    int chapter;         /* on show */
    const Stage *wanted; /* for chapters.enter */
};

G_DEFINE_FINAL_TYPE(NmChaptersPage, nm_chapters_page, NM_TYPE_PAGE)

static const Journey *journey_of(const NmChaptersPage *self)
{
    return adventure_journey(self->adventure);
}

/* The stage in progress, or else the next one. NULL once the story has ended. */
static const Stage *stage_due(const Journey *journey)
{
    return journey->phase == PHASE_MAP ? journey_next_stage(journey) : journey->stage_state.stage;
}

static int chapter_of(const Journey *journey, const Stage *stage)
{
    return stage ? stage->chapter : (int)journey->campaign->chapters->len - 1;
}

static void show_chapter(NmChaptersPage *self, int number)
{
    const Journey *journey = journey_of(self);
    const Chapter *chapter = campaign_chapter(journey->campaign, number);
    self->chapter = number;
    nm_set_text(self->number, _("Chapter %d"), number + 1);
    gtk_label_set_text(self->name, chapter->name);
    nm_picture_set_pack_art(self->backdrop, journey->campaign->pack, chapter->background);
    nm_trail_show(self->trail, journey, number, stage_due(journey));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "chapters.earlier", number > 0);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "chapters.later",
                                  number < chapter_of(journey, journey_next_stage(journey)));
}

static void show_heading(NmChaptersPage *self)
{
    const Campaign *campaign = journey_of(self)->campaign;
    int most = 0;
    for (guint i = 0; i < campaign->stages->len; i++)
        most += campaign_stage(campaign, (int)i)->most_stars;
    g_autofree char *stars = g_strdup_printf(ngettext("%d of %d star", "%d of %d stars", most),
                                             journey_count_stars(journey_of(self)), most);
    nm_page_set_heading(NM_PAGE(self), campaign->name, stars);
}

static void enter(NmPage *page)
{
    NmChaptersPage *self = NM_CHAPTERS_PAGE(page);
    const Journey *journey = journey_of(self);
    const Stage *due = stage_due(journey);
    nm_sheet_close(self->sheet);
    show_heading(self);
    nm_hero_show_strip(self->hero, journey->campaign->pack, &journey->party.hero);
    gtk_button_set_label(self->difficulty, difficulty_name(journey->difficulty));
    nm_set_name(self->difficulty, _("Difficulty: %s"), difficulty_name(journey->difficulty));
    if (due)
        nm_set_text(self->go_label, journey->phase == PHASE_MAP ? _("Next: %s") : _("Continue: %s"),
                    due->name);
    else
        gtk_label_set_text(self->go_label, _("The end. Thank you for playing!"));
    nm_set_name(self->go, "%s", gtk_label_get_text(self->go_label));
    gtk_widget_grab_focus(self->go);
    show_chapter(self, chapter_of(journey, due));
    nm_music_play(due ? "journey" : "ending");
}

static void adapt(NmPage *page, gboolean narrow)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(NM_CHAPTERS_PAGE(page)->bar),
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void open_stage(NmChaptersPage *self)
{
    const GType type = stage_style(journey_of(self)->stage_state.stage)->page_type();
    nm_stage_page_open(NM_STAGE_PAGE(nm_window_pass(nm_window_of(self), type)), self->adventure);
}

void nm_chapters_page_open(NmWindow *window, Adventure *adventure)
{
    NmChaptersPage *self = NM_CHAPTERS_PAGE(nm_window_pass(window, NM_TYPE_CHAPTERS_PAGE));
    g_clear_pointer(&self->adventure, adventure_unref);
    self->adventure = adventure_ref(adventure);
    if (journey_of(self)->phase == PHASE_MAP)
        nm_window_show(window, NM_TYPE_CHAPTERS_PAGE);
    else
        open_stage(self);
}

static void enter_stage(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmChaptersPage *self = NM_CHAPTERS_PAGE(widget);
    g_autoptr(GError) error = NULL;
    if (adventure_enter(self->adventure, self->wanted, &error))
        open_stage(self);
    else
        nm_offer_saving_again(widget, error, name);
}

static void choose_stage(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *number)
{
    NmChaptersPage *self = NM_CHAPTERS_PAGE(widget);
    const Journey *journey = journey_of(self);
    self->wanted = number ? campaign_stage(journey->campaign, g_variant_get_int32(number))
                          : stage_due(journey);
    if (!self->wanted) {
        nm_window_show(nm_window_of(self), NM_TYPE_HOME_PAGE);
    } else if (journey->phase == PHASE_MAP) {
        enter_stage(widget, "chapters.enter", NULL);
    } else if (self->wanted == journey->stage_state.stage) {
        open_stage(self);
    } else {
        g_autofree char *heading =
            g_strdup_printf(_("Leave “%s”?"), journey->stage_state.stage->name);
        nm_confirm(widget, heading,
                   _("It will start again from its beginning. You keep your levels, spirits and "
                     "words."),
                   _("_Leave"), "chapters.enter");
    }
}

static void turn(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmChaptersPage *self = NM_CHAPTERS_PAGE(widget);
    show_chapter(self, self->chapter + (g_str_equal(name, "chapters.later") ? 1 : -1));
    gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->trail)));
    nm_sound_play(NM_SOUND_PAGE);
    nm_announce(self, gtk_label_get_text(self->name));
}

static void open_difficulties(NmChaptersPage *self)
{
    NmCard *card =
        nm_card_new(_("Difficulty"), _("It can be changed between any two fights."), NULL);
    for (Difficulty difficulty = 0; difficulty < N_DIFFICULTIES; difficulty++) {
        const gboolean is_chosen = difficulty == journey_of(self)->difficulty;
        GtkWidget *note = nm_note_new(nm_icon_new(is_chosen ? "star" : "star-empty"),
                                      difficulty_name(difficulty), difficulty_summary(difficulty));
        GtkWidget *button =
            nm_action_button_new(note, "word option", "chapters.difficulty", (int)difficulty);
        nm_set_name(button, _("%s: %s"), difficulty_name(difficulty),
                    difficulty_summary(difficulty));
        nm_card_add(card, button);
        if (is_chosen)
            nm_card_set_focus(card, button);
    }
    nm_card_add_button(card, _("Close"), "chapters.close-card");
    nm_sheet_open(self->sheet, GTK_WIDGET(card));
}

static void set_difficulty(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *difficulty)
{
    g_autoptr(GError) error = NULL;
    if (!adventure_set_difficulty(NM_CHAPTERS_PAGE(widget)->adventure,
                                  g_variant_get_int32(difficulty), &error))
        nm_window_toast_text(nm_window_of(widget), error->message);
    enter(NM_PAGE(widget));
}

static void open_side(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmChaptersPage *self = NM_CHAPTERS_PAGE(widget);
    if (g_str_equal(name, "chapters.deck"))
        nm_deck_page_open(nm_window_of(self), self->adventure);
    else if (g_str_equal(name, "chapters.slots"))
        nm_slots_page_open(nm_window_of(self), (Campaign *)journey_of(self)->campaign);
    else if (g_str_equal(name, "chapters.difficulties"))
        open_difficulties(self);
    else
        enter(NM_PAGE(self));
}

static void finalize(GObject *object)
{
    g_clear_pointer(&NM_CHAPTERS_PAGE(object)->adventure, adventure_unref);
    G_OBJECT_CLASS(nm_chapters_page_parent_class)->finalize(object);
}

static void install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "chapters.go", NULL, choose_stage);
    gtk_widget_class_install_action(class, "chapters.stage", "i", choose_stage);
    gtk_widget_class_install_action(class, "chapters.enter", NULL, enter_stage);
    gtk_widget_class_install_action(class, "chapters.earlier", NULL, turn);
    gtk_widget_class_install_action(class, "chapters.later", NULL, turn);
    gtk_widget_class_install_action(class, "chapters.difficulty", "i", set_difficulty);
    gtk_widget_class_install_action(class, "chapters.difficulties", NULL, open_side);
    gtk_widget_class_install_action(class, "chapters.deck", NULL, open_side);
    gtk_widget_class_install_action(class, "chapters.slots", NULL, open_side);
    gtk_widget_class_install_action(class, "chapters.close-card", NULL, open_side);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "chapters.close-card", NULL);
}

static void nm_chapters_page_class_init(NmChaptersPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    NM_PAGE_CLASS(class)->enter = enter;
    NM_PAGE_CLASS(class)->adapt = adapt;
    install_actions(widget_class);

    g_type_ensure(NM_TYPE_HERO);
    g_type_ensure(NM_TYPE_TRAIL);
    g_type_ensure(NM_TYPE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/chapters-page.ui");
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, backdrop);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, number);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, name);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, trail);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, bar);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, hero);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, difficulty);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, go);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, go_label);
    gtk_widget_class_bind_template_child(widget_class, NmChaptersPage, sheet);
}

static void nm_chapters_page_init(NmChaptersPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nm_picture_fill(self->backdrop);
}
