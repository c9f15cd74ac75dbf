#include "announce.h"

static void describe(GtkWidget *widget, const char *text)
{
    if (widget)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       text, -1);
}

void nm_announce(gpointer widget, const char *text)
{
    static GtkWidget *bearer;
    GtkRoot *root = gtk_widget_get_root(widget);
    describe(bearer, "");
    g_set_weak_pointer(&bearer, root ? gtk_root_get_focus(root) : NULL);
    describe(bearer, text);
}
