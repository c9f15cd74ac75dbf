#include "backup-actions.h"

#include "day.h"
#include "dialogs.h"
#include "host.h"
#include "restore-window.h"

#include <glib/gi18n.h>

/* The chooser has asked already whether a file that exists is to be replaced. */
static void back_up_to_chosen(GtkFileChooser *chooser, int response, NmHost *host)
{
    g_autoptr(GFile) file = nm_chooser_finish(chooser, response);
    if (!file)
        return;
    g_autofree char *path = nm_file_path_or_uri(file);
    g_autoptr(GError) error = NULL;
    const Store *store = game_store(nm_game(), &error);
    if (!store || !backup_export(store, path, TRUE, &error)) {
        nm_offer_retry(GTK_WIDGET(host), _("The backup could not be made"), error, "win.back-up");
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = g_strdup_printf(_("Backed up to “%s”"), name);
    nm_host_toast(host, text);
}

static void back_up(GtkWidget *host, G_GNUC_UNUSED const char *action,
                    G_GNUC_UNUSED GVariant *parameter)
{
    g_autofree char *name = g_strconcat("nanamoji-", day_text(day_today()).text, ".db", NULL);
    GtkFileChooserNative *chooser = nm_chooser_new(host, _("Back Up Your Words and Saved Games"),
                                                   GTK_FILE_CHOOSER_ACTION_SAVE, _("_Save"));
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    g_signal_connect_object(chooser, "response", G_CALLBACK(back_up_to_chosen), host, 0);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void restore(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                    G_GNUC_UNUSED GVariant *parameter)
{
    GtkWindow *window = nm_restore_window_new(GTK_WINDOW(widget));
    g_signal_connect_swapped(window, "resolved", G_CALLBACK(nm_host_report_restore), widget);
    gtk_window_present(window);
}

void backup_actions_install(GtkWidgetClass *host_class)
{
    gtk_widget_class_install_action(host_class, "win.back-up", NULL, back_up);
    gtk_widget_class_install_action(host_class, "win.restore", NULL, restore);
}
