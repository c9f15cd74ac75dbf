#include "page.h"

#include "widgets.h"

enum {
    PROP_TITLE = 1,
    PROP_SUBTITLE,
    N_PROPS,
};

typedef struct {
    char *texts[N_PROPS];
} NmPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NmPage, nm_page, GTK_TYPE_WIDGET)

void nm_page_set_heading(NmPage *self, const char *title, const char *subtitle)
{
    g_object_set(self, "title", title, "subtitle", subtitle, NULL);
}

static char **text_of(GObject *object, guint id)
{
    NmPagePrivate *private = nm_page_get_instance_private(NM_PAGE(object));
    return &private->texts[id];
}

static void get_property(GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    const char *text = *text_of(object, id);
    g_value_set_string(value, text ? text : "");
}

static void set_property(GObject *object, guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    g_free(*text_of(object, id));
    *text_of(object, id) = g_value_dup_string(value);
}

static void dispose(GObject *object)
{
    nm_remove_children(GTK_WIDGET(object));
    for (guint id = PROP_TITLE; id < N_PROPS; id++)
        g_clear_pointer(text_of(object, id), g_free);
    G_OBJECT_CLASS(nm_page_parent_class)->dispose(object);
}

static void nm_page_class_init(NmPageClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(object_class, PROP_TITLE, nm_string_property("title"));
    g_object_class_install_property(object_class, PROP_SUBTITLE, nm_string_property("subtitle"));
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nm_page_init(G_GNUC_UNUSED NmPage *self)
{
}
