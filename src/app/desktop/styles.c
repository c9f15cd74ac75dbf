#include "styles.h"

#include "application.h"

static void follow_contrast(AdwStyleManager *manager, G_GNUC_UNUSED GParamSpec *property,
                            GtkCssProvider *styles)
{
    gtk_css_provider_load_from_resource(styles, adw_style_manager_get_high_contrast(manager)
                                                    ? NM_RESOURCES "/ui/style/high-contrast.css"
                                                    : NM_RESOURCES "/ui/style/all.css");
}

void nm_load_styles(void)
{
    AdwStyleManager *manager = adw_style_manager_get_default();
    g_autoptr(GtkCssProvider) styles = gtk_css_provider_new();
    adw_style_manager_set_color_scheme(manager, ADW_COLOR_SCHEME_FORCE_DARK);
    follow_contrast(manager, NULL, styles);
    g_signal_connect_object(manager, "notify::high-contrast", G_CALLBACK(follow_contrast), styles,
                            G_CONNECT_DEFAULT);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(styles),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
