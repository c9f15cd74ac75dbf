#include "study-card.h"

#include "answers.h"
#include "card.h"
#include "dialogs.h"
#include "long-list.h"
#include "picture.h"
#include "widgets.h"
#include "window.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _NmStudyCard {
    AdwBin parent;
    GArray *lists; /* of StudyList */
    NmLongList *choices;
};

G_DEFINE_FINAL_TYPE(NmStudyCard, nm_study_card, ADW_TYPE_BIN)

static const StudyList *list_at(const NmStudyCard *self, guint position)
{
    return &g_array_index(self->lists, StudyList, position);
}

static const char *name_of(AnswerSource source, const char *theme)
{
    if (source == SOURCE_THEME)
        return theme_name_of_id(theme);
    return source == SOURCE_KEPT ? _("Kept words") : _("All my words");
}

static GString *summary_of(const StudyList *list)
{
    if (!list->ready && !list->left_out)
        return g_string_new(list->source == SOURCE_KEPT
                                ? _("None yet: keep some from a review")
                                : _("None yet: add a word, or import a list"));
    GString *text = g_string_new(NULL);
    append_clause(text, ngettext("%s word", "%s words", list->ready),
                  number_text(list->ready).text);
    if (list->left_out)
        append_clause(
            text,
            ngettext("and %s that cannot be dealt", "and %s that cannot be dealt", list->left_out),
            number_text(list->left_out).text);
    return text;
}

static GtkWidget *build_choice(guint position, gconstpointer self)
{
    const StudyList *list = list_at(self, position);
    g_autoptr(GString) summary = summary_of(list);
    GtkWidget *text = nm_box_new(GTK_ORIENTATION_VERTICAL, NULL,
                                 nm_short_label_new(name_of(list->source, list->theme), "reading"),
                                 nm_short_label_new(summary->str, "meaning"), NULL);
    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    return nm_box_new(GTK_ORIENTATION_HORIZONTAL, "listing", nm_stretched(text), NULL);
}

static GString *describe_choice(guint position, gconstpointer self)
{
    const StudyList *list = list_at(self, position);
    g_autoptr(GString) summary = summary_of(list);
    GString *spoken = g_string_new(name_of(list->source, list->theme));
    append_clause(spoken, "%s", summary->str);
    return spoken;
}

static void play(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmStudyCard *self = NM_STUDY_CARD(widget);
    const StudyList *list = list_at(self, nm_long_list_marked(self->choices));
    const RunOptions options = {g_settings_get_enum(nm_settings(), "difficulty"), list->source,
                                list->theme};
    g_autoptr(GError) error = NULL;
    Match *match = g_str_equal(name, "study.resume")
                       ? match_resume(nm_game(), RUN_STUDY, &error)
                       : match_start(nm_game(), &options, nm_seed(), &error);
    if (match)
        nm_window_play(nm_window_of(self), match);
    else
        nm_offer_retry(widget, _("Study could not begin"), error, name);
}

static void follow_choice(NmStudyCard *self)
{
    const guint marked = nm_long_list_marked(self->choices);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "study.start",
                                  marked < self->lists->len && list_at(self, marked)->ready);
}

static void start_chosen(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "study.start", NULL);
}

static void offer_saved(NmCard *card, const Run *run)
{
    /* Translators: the name of a list of words, and the number of a battle. */
    g_autofree char *text =
        g_strdup_printf(_("Continue: %s, battle %d"),
                        name_of(run->options.source, run->options.theme), run_fights_won(run) + 1);
    GtkWidget *label = nm_short_label_new(text, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", label, "action-name", "study.resume", NULL);
    gtk_label_set_xalign(GTK_LABEL(label), 0.5F);
    gtk_widget_add_css_class(button, "raised-key");
    nm_set_name(button, "%s", text);
    nm_card_add(card, button);
    nm_card_add_caption(card, _("Or start afresh, in its place"));
}

static guint first_ready(const NmStudyCard *self)
{
    for (guint i = 0; i < self->lists->len; i++)
        if (list_at(self, i)->ready)
            return i;
    return 0;
}

GtkWidget *nm_study_card_new(GError **error)
{
    static const RowMaker maker = {build_choice, describe_choice};
    GArray *lists = study_lists(nm_game(), error);
    if (!lists)
        return NULL;
    NmStudyCard *self = g_object_new(NM_TYPE_STUDY_CARD, NULL);
    self->lists = lists;
    self->choices = g_object_new(NM_TYPE_LONG_LIST, NULL);
    g_signal_connect_swapped(self->choices, "chosen", G_CALLBACK(follow_choice), self);
    g_signal_connect_swapped(self->choices, "activated", G_CALLBACK(start_chosen), self);
    nm_long_list_fill(self->choices, lists->len, first_ready(self), &maker, self);

    const RunConfig *config = game_run_config(nm_game());
    NmCard *card = nm_card_new(
        _("Study"), _("Every row hides a word from the list. Those you miss come back sooner."),
        nm_portrait_new(config->pack, config->guide_art));
    Run run;
    if (saved_run_peek(nm_game(), RUN_STUDY, &run))
        offer_saved(card, &run);
    nm_card_add(card, GTK_WIDGET(self->choices));
    nm_card_add_button(card, _("Cancel"), "win.close-card");
    nm_card_add_button(card, _("Start"), "study.start");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(card));
    return GTK_WIDGET(self);
}

/* On Continue if it is offered, and otherwise on the list. */
static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *body = gtk_widget_get_parent(GTK_WIDGET(NM_STUDY_CARD(widget)->choices));
    return gtk_widget_grab_focus(gtk_widget_get_first_child(body));
}

static void finalize(GObject *object)
{
    g_array_unref(NM_STUDY_CARD(object)->lists);
    G_OBJECT_CLASS(nm_study_card_parent_class)->finalize(object);
}

static void nm_study_card_class_init(NmStudyCardClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "study.start", NULL, play);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "study.resume", NULL, play);
}

static void nm_study_card_init(G_GNUC_UNUSED NmStudyCard *self)
{
}
