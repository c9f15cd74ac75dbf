#include "word-changes.h"

#include "dialogs.h"
#include "errors.h"
#include "word-edit.h"

#include <glib/gi18n.h>

#define UNDO_ACTION "win.undo-change"
#define REDO_ACTION "win.redo-change"

typedef struct {
    GArray *done;   /* the numbers of the changes that can be undone, the next one last */
    GArray *undone; /* and of those that can be redone */
} History;

static void history_free(gpointer data)
{
    History *history = data;
    g_array_unref(history->done);
    g_array_unref(history->undone);
    g_free(history);
}

static History *history_of(NmHost *host)
{
    History *history = g_object_get_data(G_OBJECT(host), "word-changes");
    if (!history) {
        history = g_new0(History, 1);
        history->done = g_array_new(FALSE, FALSE, sizeof(gint64));
        history->undone = g_array_new(FALSE, FALSE, sizeof(gint64));
        g_object_set_data_full(G_OBJECT(host), "word-changes", history, history_free);
    }
    return history;
}

static void offer_undo(NmHost *host, const char *text)
{
    nm_toast_show(nm_host_get_toast(host), text, _("_Undo"), UNDO_ACTION);
}

static void offer_redo(NmHost *host, const char *text)
{
    nm_toast_show(nm_host_get_toast(host), text, _("_Redo"), REDO_ACTION);
}

static void catch_up(NmHost *host, Entry *added)
{
    NmPage *page = nm_host_get_page(host);
    if (page && NM_PAGE_GET_CLASS(page)->words_changed)
        NM_PAGE_GET_CLASS(page)->words_changed(page, added);
}

void word_changes_announce(NmHost *host, const char *text, gint64 number, Entry *added)
{
    History *history = history_of(host);
    if (number) {
        g_array_append_val(history->done, number);
        g_array_set_size(history->undone, 0);
        offer_undo(host, text);
    } else {
        nm_host_toast(host, text);
    }
    catch_up(host, added);
}

void word_changes_remove(GtkWidget *widget, const Entry *entry, const char *action)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strdup_printf(_("Removed “%s”"), entry->word);
    ChangeReport report;
    if (!word_remove(nm_game(), entry, &report, &error) &&
        !g_error_matches(error, NM_ERROR, NM_ERROR_NOT_FOUND)) {
        nm_offer_retry(widget, _("The word could not be removed"), error, action);
        return;
    }
    NmHost *host = nm_host_of(widget);
    word_changes_announce(host, error ? error->message : text, error ? 0 : report.number, NULL);
    nm_host_close_card(host);
}

/* One of the two ways through the history. */
typedef struct {
    gboolean (*apply)(Game *game, gint64 number, ChangeReport *report, GError **error);
    void (*offer_way_back)(NmHost *host, const char *text);
    const char *action;
    const char *success;
    const char *failure;
} Step;

/* A change that the database no longer knows is dropped from the history. */
static void take_step(NmHost *host, const Step *step, GArray *from, GArray *to)
{
    const gint64 number = g_array_index(from, gint64, from->len - 1);
    g_autoptr(GError) error = NULL;
    ChangeReport report;
    if (!step->apply(nm_game(), number, &report, &error) &&
        !g_error_matches(error, NM_ERROR, NM_ERROR_NOT_FOUND)) {
        nm_offer_retry(GTK_WIDGET(host), step->failure, error, step->action);
        return;
    }
    g_array_set_size(from, from->len - 1);
    if (error) {
        nm_host_toast(host, error->message);
    } else {
        g_array_append_val(to, number);
        step->offer_way_back(host, step->success);
    }
    catch_up(host, NULL);
}

static void undo(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmHost *host = NM_HOST(widget);
    const History *history = history_of(host);
    const Step step = {word_undo, offer_redo, name, _("Undone"),
                       _("The change could not be undone")};
    if (history->done->len)
        take_step(host, &step, history->done, history->undone);
    else if (history->undone->len) /* Undo was pressed too often, so the way back stays in view. */
        offer_redo(host, _("There is nothing to undo"));
    else
        nm_host_toast(host, _("There is nothing to undo"));
}

static void redo(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmHost *host = NM_HOST(widget);
    const History *history = history_of(host);
    const Step step = {word_redo, offer_undo, name, _("Redone"),
                       _("The change could not be redone")};
    if (history->undone->len)
        take_step(host, &step, history->undone, history->done);
    else
        nm_host_toast(host, _("There is nothing to redo"));
}

void word_changes_forget(NmHost *host)
{
    History *history = history_of(host);
    g_array_set_size(history->done, 0);
    g_array_set_size(history->undone, 0);
    nm_toast_dismiss(nm_host_get_toast(host));
}

void word_changes_install_action(GtkWidgetClass *host_class)
{
    gtk_widget_class_install_action(host_class, UNDO_ACTION, NULL, undo);
    gtk_widget_class_install_action(host_class, REDO_ACTION, NULL, redo);
}
