/* The window's peer: the least that a libadwaita program can be, at the game's size. */
#include <adwaita.h>

static void activate(GtkApplication *application)
{
    GtkWindow *window = GTK_WINDOW(adw_application_window_new(application));
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), adw_header_bar_new());
    gtk_window_set_default_size(window, 1100, 720);
    gtk_window_present(window);
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application =
        adw_application_new(APP_ID ".Empty", G_APPLICATION_DEFAULT_FLAGS);
    g_signal_connect(application, "activate", G_CALLBACK(activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
