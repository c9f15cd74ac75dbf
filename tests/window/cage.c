/* Preloaded into the game, this keeps the monkey in: no link opens, and a file chooser is never
 * shown, but answers at once with a file in the folder $MONKEY_FOLDER. */
#include <gtk/gtk.h>

static void accept_choice(gpointer chooser)
{
    g_signal_emit_by_name(chooser, "response", GTK_RESPONSE_ACCEPT);
    g_object_unref(chooser);
}

void gtk_native_dialog_show(GtkNativeDialog *self)
{
    g_timeout_add_once(0, accept_choice, g_object_ref(self));
}

GFile *gtk_file_chooser_get_file(GtkFileChooser *chooser)
{
    static const char *const names[] = {
        [GTK_FILE_CHOOSER_ACTION_OPEN] = "words.csv",
        [GTK_FILE_CHOOSER_ACTION_SAVE] = "exported.txt",
        [GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER] = "pack",
    };
    return g_file_new_build_filename(g_getenv("MONKEY_FOLDER"),
                                     names[gtk_file_chooser_get_action(chooser)], NULL);
}

/* Every link of GTK's ends here. */
void g_app_info_launch_default_for_uri_async(G_GNUC_UNUSED const char *uri,
                                             G_GNUC_UNUSED GAppLaunchContext *context,
                                             G_GNUC_UNUSED GCancellable *cancellable,
                                             G_GNUC_UNUSED GAsyncReadyCallback callback,
                                             G_GNUC_UNUSED gpointer user_data)
{
}
