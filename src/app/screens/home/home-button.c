#include "home-button.h"

#include "context.h"
#include "widgets.h"

struct _NmHomeButton {
    GtkButton parent;
    GtkImage *icon;
    GtkLabel *title;
    GtkLabel *detail;
    GtkLabel *badge;
};

enum {
    PROP_ICON = 1,
    PROP_TITLE,
    PROP_DETAIL,
    PROP_BADGE,
};

G_DEFINE_FINAL_TYPE(NmHomeButton, nm_home_button, GTK_TYPE_BUTTON)

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    NmHomeButton *self = NM_HOME_BUTTON(object);
    switch (id) {
    case PROP_ICON:
        g_value_set_string(value, gtk_image_get_icon_name(self->icon));
        break;
    case PROP_TITLE:
        g_value_set_string(value, gtk_label_get_text(self->title));
        break;
    case PROP_DETAIL:
        g_value_set_string(value, gtk_label_get_text(self->detail));
        break;
    case PROP_BADGE:
        g_value_set_string(value, gtk_label_get_text(self->badge));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    NmHomeButton *self = NM_HOME_BUTTON(object);
    switch (id) {
    case PROP_ICON:
        gtk_image_set_from_icon_name(self->icon, g_value_get_string(value));
        break;
    case PROP_TITLE:
        gtk_label_set_text(self->title, g_value_get_string(value));
        nm_set_name(self, "%s", g_value_get_string(value));
        break;
    case PROP_DETAIL:
        nm_set_text_or_hide(self->detail, g_value_get_string(value));
        break;
    case PROP_BADGE:
        nm_set_text_or_hide(self->badge, g_value_get_string(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void nm_home_button_class_init(NmHomeButtonClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_ICON, nm_string_property("icon"));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_TITLE, nm_string_property("title"));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_DETAIL,
                                    nm_string_property("detail"));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_BADGE, nm_string_property("badge"));
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/home-button.ui");
    gtk_widget_class_bind_template_child(widget_class, NmHomeButton, icon);
    gtk_widget_class_bind_template_child(widget_class, NmHomeButton, title);
    gtk_widget_class_bind_template_child(widget_class, NmHomeButton, detail);
    gtk_widget_class_bind_template_child(widget_class, NmHomeButton, badge);
}

static void nm_home_button_init(NmHomeButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
