#include "theme-picks.h"

#include "chips.h"
#include "widgets.h"

enum {
    OWN_THEMES_OFFERED = 48,
    NAME_CHARS = 18,
};

GtkWidget *theme_pick_new(const char *id)
{
    GtkWidget *dot = g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(dot, "dot");
    gtk_widget_add_css_class(dot, theme_id_class(id));
    GtkWidget *name = nm_short_label_new(theme_name_of_id(id), NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(name), NAME_CHARS);
    GtkBox *face =
        g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(face, dot);
    gtk_box_append(face, name);

    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, NULL);
    gtk_widget_add_css_class(button, "pick");
    nm_set_name(button, "%s", theme_name_of_id(id));
    return button;
}

GStrv theme_picks_offered(const char *const *own_themes)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int i = 0; i < OWN_THEMES_OFFERED && own_themes[i]; i++)
        g_strv_builder_add(ids, own_themes[i]);
    for (Theme theme = 0; theme < N_THEMES; theme++)
        g_strv_builder_add(ids, theme_id(theme));
    return g_strv_builder_end(ids);
}
