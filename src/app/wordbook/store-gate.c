#include "store-gate.h"

#include "application.h"
#include "errors.h"

#include <glib/gi18n.h>

typedef struct {
    GtkApplication *application;
    StoreReady ready;
    Backup *backup; /* that is on offer, or NULL */
} Gate;

static void ask_about(const Gate *gate, const GError *error);

static void gate_free(gpointer data, G_GNUC_UNUSED GClosure *closure)
{
    Gate *gate = data;
    g_clear_pointer(&gate->backup, backup_free);
    g_free(gate);
}

static void respond(G_GNUC_UNUSED AdwMessageDialog *dialog, const char *response, const Gate *gate)
{
    if (g_str_equal(response, "quit"))
        return;
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "restore"))
        g_free(game_restore(nm_game(), gate->backup, &error));
    if (error)
        ask_about(gate, error);
    else
        store_gate_pass(gate->application, gate->ready);
}

static void offer(AdwMessageDialog *dialog, const char *response, const char *label)
{
    adw_message_dialog_add_response(dialog, response, label);
    adw_message_dialog_set_response_appearance(dialog, response, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, response);
}

static void offer_way_back(AdwMessageDialog *dialog, const GError *error, const Backup *backup)
{
    g_autoptr(GDateTime) made = backup ? g_date_time_new_from_unix_local(backup->made) : NULL;
    g_autofree char *date = made ? g_date_time_format(made, "%F %R") : NULL;
    g_autofree char *advice =
        backup
            ? g_strdup_printf(_("The backup of %s can take its place. The damaged file will be "
                                "kept, in a folder beside it."),
                              date)
            : g_strdup(_("There is no backup. You can start afresh, and the damaged file will be "
                         "kept, in a folder beside it."));
    adw_message_dialog_set_heading(dialog, _("Your saved game is damaged"));
    adw_message_dialog_format_body(dialog, "%s\n\n%s", error->message, advice);
    offer(dialog, "restore", backup ? _("_Restore the Backup") : _("_Start Afresh"));
}

static void ask_about(const Gate *gate, const GError *error)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(NULL, _("Your saved game could not be opened"), error->message));
    Gate *next = g_new(Gate, 1);
    *next = (Gate){gate->application, gate->ready};
    adw_message_dialog_add_response(dialog, "quit", _("_Quit"));
    adw_message_dialog_set_close_response(dialog, "quit");

    if (g_error_matches(error, NM_ERROR, NM_ERROR_DAMAGED)) {
        next->backup = backup_find_last_good(game_store_path(nm_game()));
        offer_way_back(dialog, error, next->backup);
    } else if (!g_error_matches(error, NM_ERROR, NM_ERROR_TOO_NEW)) {
        offer(dialog, "retry", _("_Try Again"));
    }
    g_signal_connect_data(dialog, "response", G_CALLBACK(respond), next, gate_free, 0);
    g_object_set(dialog, "application", gate->application, "title", g_get_application_name(), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}

void store_gate_pass(GtkApplication *application, StoreReady ready)
{
    g_autoptr(GError) error = NULL;
    if (game_check_store(nm_game(), &error))
        ready(application);
    else
        ask_about(&(Gate){application, ready}, error);
}
