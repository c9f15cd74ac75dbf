#include "styles.h"

#include "application.h"

static void follow_contrast(AdwStyleManager *manager, G_GNUC_UNUSED GParamSpec *property,
                            GtkCssProvider *styles)
{
    gtk_css_provider_load_from_resource(styles, adw_style_manager_get_high_contrast(manager)
                                                    ? NM_RESOURCES "/ui/style/high-contrast.css"
                                                    : NM_RESOURCES "/ui/style/all.css");
}

/* Turning dark parses libadwaita's whole style sheet again; home has colours of its own. */
static gboolean load_the_rest(gpointer styles)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    adw_style_manager_set_color_scheme(manager, ADW_COLOR_SCHEME_FORCE_DARK);
    follow_contrast(manager, NULL, styles);
    g_signal_connect_object(manager, "notify::high-contrast", G_CALLBACK(follow_contrast), styles,
                            G_CONNECT_DEFAULT);
    return G_SOURCE_REMOVE;
}

void nm_load_styles(void)
{
    GtkCssProvider *styles = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(styles, NM_RESOURCES "/ui/style/first-frame.css");
    g_idle_add_full(NM_PRIORITY_AFTER_FRAME, load_the_rest, styles, g_object_unref);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(styles),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
