#include "word-changes.h"

#include "dialogs.h"
#include "errors.h"
#include "word-edit.h"
#include "wordbook-page.h"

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

static History *history_of(NmWindow *window)
{
    History *history = g_object_get_data(G_OBJECT(window), "word-changes");
    if (!history) {
        history = g_new0(History, 1);
        history->done = g_array_new(FALSE, FALSE, sizeof(gint64));
        history->undone = g_array_new(FALSE, FALSE, sizeof(gint64));
        g_object_set_data_full(G_OBJECT(window), "word-changes", history, history_free);
    }
    return history;
}

/* `action` is that of the message's button, or NULL for none. */
static void tell(NmWindow *window, const char *text, const char *action)
{
    const char *label = g_strcmp0(action, UNDO_ACTION) == 0 ? _("_Undo") : _("_Redo");
    nm_toast_show(nm_window_toast(window), text, action ? label : NULL, action);
}

static void catch_up(NmWindow *window, Entry *added)
{
    NmPage *page = nm_window_page(window);
    if (NM_IS_WORDBOOK_PAGE(page))
        nm_wordbook_page_catch_up(NM_WORDBOOK_PAGE(page), added);
}

void word_changes_announce(NmWindow *window, const char *text, gint64 number, Entry *added)
{
    History *history = history_of(window);
    if (number) {
        g_array_append_val(history->done, number);
        g_array_set_size(history->undone, 0);
    }
    tell(window, text, number ? UNDO_ACTION : NULL);
    catch_up(window, added);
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
    NmWindow *window = nm_window_of(widget);
    word_changes_announce(window, error ? error->message : text, error ? 0 : report.number, NULL);
    nm_window_close_card(window);
}

static void undo_or_redo(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmWindow *window = NM_WINDOW(widget);
    const History *history = history_of(window);
    const gboolean is_undo = g_str_equal(name, UNDO_ACTION);
    GArray *from = is_undo ? history->done : history->undone;
    GArray *to = is_undo ? history->undone : history->done;
    if (!from->len) {
        /* Undo pressed too often ends here, and the way back must stay in view. */
        tell(window, is_undo ? _("There is nothing to undo") : _("There is nothing to redo"),
             is_undo && to->len ? REDO_ACTION : NULL);
        return;
    }
    const gint64 number = g_array_index(from, gint64, from->len - 1);
    g_autoptr(GError) error = NULL;
    ChangeReport report;
    if (!(is_undo ? word_undo : word_redo)(nm_game(), number, &report, &error) &&
        !g_error_matches(error, NM_ERROR, NM_ERROR_NOT_FOUND)) {
        nm_offer_retry(widget,
                       is_undo ? _("The change could not be undone")
                               : _("The change could not be redone"),
                       error, name);
        return;
    }
    g_array_set_size(from, from->len - 1);
    if (error) {
        tell(window, error->message, NULL);
    } else {
        g_array_append_val(to, number);
        tell(window, is_undo ? _("Undone") : _("Redone"), is_undo ? REDO_ACTION : UNDO_ACTION);
    }
    catch_up(window, NULL);
}

void word_changes_forget(NmWindow *window)
{
    History *history = history_of(window);
    g_array_set_size(history->done, 0);
    g_array_set_size(history->undone, 0);
    nm_toast_dismiss(nm_window_toast(window));
}

void word_changes_install_action(GtkWidgetClass *window_class)
{
    gtk_widget_class_install_action(window_class, UNDO_ACTION, NULL, undo_or_redo);
    gtk_widget_class_install_action(window_class, REDO_ACTION, NULL, undo_or_redo);
}
