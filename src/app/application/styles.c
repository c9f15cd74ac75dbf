#include "styles.h"

#include "context.h"
#include "motion.h"

#define STYLES NM_RESOURCES "/ui/style/"

enum {
    RESET_PRIORITY = GTK_STYLE_PROVIDER_PRIORITY_USER + 1,
    GAME_PRIORITY = GTK_STYLE_PROVIDER_PRIORITY_USER + 2,
};

static gboolean theme_is_high_contrast;

/* While GTK_THEME is set, libadwaita leaves out its own style sheet, which ours builds on. */
void nm_prepare_styles(void)
{
    const char *theme = g_getenv("GTK_THEME");
    theme_is_high_contrast = theme && g_regex_match_simple("HighContrast|[-:]hc", theme, 0, 0);
    g_unsetenv("GTK_THEME");
}

static void follow_contrast(AdwStyleManager *manager, G_GNUC_UNUSED GParamSpec *property,
                            GtkCssProvider *styles)
{
    const gboolean is_high = theme_is_high_contrast || adw_style_manager_get_high_contrast(manager);
    gtk_css_provider_load_from_resource(styles,
                                        is_high ? STYLES "high-contrast.css" : STYLES "all.css");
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

/* The caller owns a reference, and the display another. */
static GtkCssProvider *add_style_sheet(const char *resource, guint priority)
{
    GtkCssProvider *styles = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(styles, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                               GTK_STYLE_PROVIDER(styles), priority);
    return styles;
}

static gboolean user_has_style_sheet(void)
{
    g_autofree char *path = g_build_filename(g_get_user_config_dir(), "gtk-4.0", "gtk.css", NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

void nm_load_styles(void)
{
    nm_follow_reduced_motion();
    if (user_has_style_sheet())
        g_object_unref(add_style_sheet(STYLES "reset-colours.css", RESET_PRIORITY));
    g_idle_add_full(NM_PRIORITY_AFTER_FRAME, load_the_rest,
                    add_style_sheet(STYLES "first-frame.css", GAME_PRIORITY), g_object_unref);
}
