/* Asking for the plays on another thread, and listing them. */
#include "practice-page-private.h"

#include "entry-line.h"
#include "host.h"
#include "play-item.h"
#include "widgets.h"
#include "word-card.h"

#include <glib/gi18n.h>

enum {
    PLAYS_AT_A_TIME = 10
};

static View view_at(NmPracticePage *self, int place)
{
    const GArray *plays = self->ranking ? self->ranking->plays : NULL;
    return view_of_problem(&self->query.problem,
                           plays && plays->len ? &g_array_index(plays, RankedPlay, place) : NULL);
}

static void show_row(NmPracticePage *self)
{
    const View view = view_at(self, self->chosen);
    nm_row_frame_show(self->row, &view);
}

static GtkWidget *item_at(NmPracticePage *self, int place)
{
    GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->plays));
    for (; item && place > 0; place--)
        item = gtk_widget_get_next_sibling(item);
    return item;
}

static void mark_chosen(NmPracticePage *self, gboolean chosen)
{
    const View view = view_at(self, self->chosen);
    play_item_set_chosen(item_at(self, self->chosen), &view, self->chosen, chosen);
}

static void set_busy(NmPracticePage *self, gboolean busy)
{
    g_cancellable_cancel(self->solving);
    g_clear_object(&self->solving);
    self->solving = busy ? g_cancellable_new() : NULL;
    gtk_spinner_set_spinning(self->spinner, busy);
    gtk_widget_set_visible(self->stop, busy);
    gtk_widget_set_visible(self->solve, FALSE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->plays), self->ranking != NULL);
}

static void drop_ranking(NmPracticePage *self)
{
    g_clear_pointer(&self->ranking, ranking_free);
    self->chosen = 0;
    gtk_widget_set_visible(self->more, FALSE);
    show_row(self);
}

void solving_stop(NmPracticePage *self, const char *remark)
{
    drop_ranking(self);
    set_busy(self, FALSE);
    nm_remove_children(self->plays);
    nm_set_text_or_hide(self->remark, remark);
}

static void show_remark(NmPracticePage *self)
{
    const Ranking *ranking = self->ranking;
    g_autoptr(GString) text = g_string_new(NULL);
    if (!ranking->plays->len)
        g_string_assign(text, _("No play makes a word."));
    if (ranking->is_cut)
        g_string_append_printf(text, "\n%s",
                               _("The list ends here, but there may be weaker plays."));
    nm_set_text_or_hide(self->remark, g_strchug(text->str));
}

/* Takes the ranking. A longer one of the same query only adds to the list. */
static void show_ranking(NmPracticePage *self, Ranking *ranking)
{
    const gboolean goes_on = self->ranking && self->ranking->dictionary == ranking->dictionary;
    const int first = goes_on ? (int)self->ranking->plays->len : 0;
    g_clear_pointer(&self->ranking, ranking_free);
    self->ranking = ranking;
    if (!goes_on) {
        self->chosen = 0;
        nm_remove_children(self->plays);
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->window), 0);
    }
    for (int place = first; place < (int)ranking->plays->len; place++) {
        const View view = view_at(self, place);
        gtk_box_append(self->plays, play_item_new(&view, place));
    }
    if (!goes_on && ranking->plays->len)
        mark_chosen(self, TRUE);
    gtk_widget_set_visible(self->more,
                           ranking->has_more && self->query.wanted < PRACTICE_MAX_PLAYS);
    show_remark(self);
    show_row(self);
}

static void announce_chosen(NmPracticePage *self)
{
    const View view = view_at(self, self->chosen);
    g_autoptr(GString) play = describe_play(&view, self->chosen);
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
        nm_announce(self, self->ranking->plays->len ? play->str : gtk_label_get_text(self->remark));
}

static void solved(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    Ranking *ranking = practice_solve_finish(result, &error);
    /* The page may be gone. */
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    NmPracticePage *self = data;
    if (!ranking) {
        solving_stop(self, error->message);
        return;
    }
    show_ranking(self, ranking);
    set_busy(self, FALSE);
    announce_chosen(self);
}

static void ask(NmPracticePage *self, int wanted)
{
    self->query.wanted = wanted;
    set_busy(self, TRUE);
    practice_solve_async(nm_game(), &self->query, self->solving, solved, self);
}

/* The last plays stay, greyed, until the new ones come: that is mostly the next frame. */
void solving_start(NmPracticePage *self)
{
    drop_ranking(self);
    nm_set_text_or_hide(self->remark, NULL);
    ask(self, PLAYS_AT_A_TIME);
}

static void start(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                  G_GNUC_UNUSED GVariant *parameter)
{
    solving_start(NM_PRACTICE_PAGE(widget));
}

static void stop(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                 G_GNUC_UNUSED GVariant *parameter)
{
    NmPracticePage *self = NM_PRACTICE_PAGE(widget);
    if (self->ranking) {
        set_busy(self, FALSE);
    } else if (self->solving) {
        solving_stop(self, _("The search was stopped."));
        gtk_widget_set_visible(self->solve, TRUE);
        gtk_widget_grab_focus(self->solve);
    }
}

static void ask_for_more(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                         G_GNUC_UNUSED GVariant *parameter)
{
    NmPracticePage *self = NM_PRACTICE_PAGE(widget);
    if (self->ranking)
        ask(self, MIN((int)self->ranking->plays->len + PLAYS_AT_A_TIME, PRACTICE_MAX_PLAYS));
}

static void choose(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *parameter)
{
    NmPracticePage *self = NM_PRACTICE_PAGE(widget);
    if (!self->ranking)
        return;
    mark_chosen(self, FALSE);
    self->chosen = g_variant_get_int32(parameter);
    mark_chosen(self, TRUE);
    show_row(self);
}

static void add_homophones(NmCard *card, const GPtrArray *homophones, const Entry *shown)
{
    int count = 0;
    for (guint i = 0; i < homophones->len; i++) {
        const Entry *entry = homophones->pdata[i];
        if (entry_equal(entry, shown))
            continue;
        if (!count++)
            nm_card_add_caption(card, _("The same letters also spell"));
        nm_card_add(card, nm_entry_line_new(entry, FALSE));
    }
}

static void open_word(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *parameter)
{
    NmPracticePage *self = NM_PRACTICE_PAGE(widget);
    if (!self->ranking)
        return;
    const int place = g_variant_get_int32(parameter) / MAX_HITS;
    const int hit = g_variant_get_int32(parameter) % MAX_HITS;
    const View view = view_at(self, place);
    const Entry *shown = view.preview->entries[hit];
    g_autoptr(GPtrArray) homophones =
        dictionary_homophones(self->ranking->dictionary, &shown->letters);
    NmCard *card = word_card_begin(&view, hit);
    add_homophones(card, homophones, shown);
    nm_card_add_button(card, _("Close"), "win.close-card");
    nm_host_open_card(nm_host_of(self), GTK_WIDGET(card));
}

void solving_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "practice.solve", NULL, start);
    gtk_widget_class_install_action(class, "practice.stop", NULL, stop);
    gtk_widget_class_install_action(class, "practice.more", NULL, ask_for_more);
    gtk_widget_class_install_action(class, "practice.play", "i", choose);
    gtk_widget_class_install_action(class, "practice.word", "i", open_word);
}
