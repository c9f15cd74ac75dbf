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
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    describe(bearer, "");
    /* A screen reader knows an entry, and not the text within it that has the focus. */
    g_set_weak_pointer(&bearer, GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus);
    describe(bearer, text);
}
