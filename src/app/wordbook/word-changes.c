#include "word-changes.h"

#include "dialogs.h"
#include "errors.h"
#include "word-edit.h"
#include "wordbook-page.h"

#include <glib/gi18n.h>

#define UNDO_ACTION "win.undo-change"

enum {
    UNDO_SECONDS = 10
};

typedef struct {
    GArray *numbers; /* of the changes that can be undone, the last last */
    GWeakRef toast;
} History;

static void history_free(gpointer data)
{
    History *history = data;
    g_array_unref(history->numbers);
    g_weak_ref_clear(&history->toast);
    g_free(history);
}

static History *history_of(NmWindow *window)
{
    History *history = g_object_get_data(G_OBJECT(window), "word-changes");
    if (!history) {
        history = g_new0(History, 1);
        history->numbers = g_array_new(FALSE, FALSE, sizeof(gint64));
        g_object_set_data_full(G_OBJECT(window), "word-changes", history, history_free);
    }
    return history;
}

static void forget_toast(AdwToast *toast, History *history)
{
    g_autoptr(AdwToast) latest = g_weak_ref_get(&history->toast);
    if (latest == toast)
        g_weak_ref_set(&history->toast, NULL);
}

/* The message before it goes at once, so that Undo always belongs to the last change. */
static void tell(NmWindow *window, const char *text, gboolean offers_undo)
{
    History *history = history_of(window);
    g_autoptr(AdwToast) earlier = g_weak_ref_get(&history->toast);
    if (earlier)
        adw_toast_dismiss(earlier);

    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);
    if (offers_undo)
        g_object_set(toast, "button-label", _("_Undo"), "action-name", UNDO_ACTION, "timeout",
                     UNDO_SECONDS, NULL);
    g_weak_ref_set(&history->toast, toast);
    g_signal_connect(toast, "dismissed", G_CALLBACK(forget_toast), history);
    nm_window_toast(window, toast);
}

static void catch_up(NmWindow *window, Entry *added)
{
    NmPage *page = nm_window_page(window);
    if (NM_IS_WORDBOOK_PAGE(page))
        nm_wordbook_page_catch_up(NM_WORDBOOK_PAGE(page), added);
}

void word_changes_announce(NmWindow *window, const char *text, gint64 number, Entry *added)
{
    if (number)
        g_array_append_val(history_of(window)->numbers, number);
    tell(window, text, number != 0);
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

static void undo(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    NmWindow *window = NM_WINDOW(widget);
    GArray *numbers = history_of(window)->numbers;
    if (!numbers->len) {
        tell(window, _("There is nothing to undo"), FALSE);
        return;
    }
    g_autoptr(GError) error = NULL;
    ChangeReport report;
    if (!word_undo(nm_game(), g_array_index(numbers, gint64, numbers->len - 1), &report, &error) &&
        !g_error_matches(error, NM_ERROR, NM_ERROR_NOT_FOUND)) {
        nm_offer_retry(widget, _("The change could not be undone"), error, name);
        return;
    }
    g_array_set_size(numbers, numbers->len - 1);
    tell(window, error ? error->message : _("Undone"), FALSE);
    catch_up(window, NULL);
}

void word_changes_install_action(GtkWidgetClass *window_class)
{
    gtk_widget_class_install_action(window_class, UNDO_ACTION, NULL, undo);
}
