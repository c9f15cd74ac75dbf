#include "editors.h"

#include "window.h"

#include <glib/gi18n.h>

#define IN_LINE "in-line"

NmCard *editor_card_new(const char *title, const char *subtitle, const GActionEntry *actions,
                        int n_actions, gpointer state)
{
    NmCard *card = nm_card_new(title, subtitle, NULL);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, n_actions, state);
    gtk_widget_insert_action_group(GTK_WIDGET(card), "editor", G_ACTION_GROUP(group));
    gtk_widget_add_css_class(GTK_WIDGET(card), "editor");
    g_object_set_data_full(G_OBJECT(card), "editor", state, g_free);
    return card;
}

GtkWidget *editor_card_finish(NmCard *card)
{
    nm_card_add_button(card, _("Done"), "win.close-card");
    return GTK_WIDGET(card);
}

void editor_tell(NmCard *card)
{
    gtk_widget_activate_action(GTK_WIDGET(nm_window_page(nm_window_of(card))), "practice.edited",
                               NULL);
}

GtkWidget *flow_new(int in_line)
{
    GtkWidget *flow = gtk_grid_new();
    gtk_widget_add_css_class(flow, "flow");
    g_object_set_data(G_OBJECT(flow), IN_LINE, GINT_TO_POINTER(in_line));
    return flow;
}

void flow_append(GtkWidget *flow, GtkWidget *child)
{
    const int in_line = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(flow), IN_LINE));
    int place = 0;
    for (GtkWidget *each = gtk_widget_get_first_child(flow); each;
         each = gtk_widget_get_next_sibling(each))
        place++;
    gtk_grid_attach(GTK_GRID(flow), child, place % in_line, place / in_line, 1, 1);
}
