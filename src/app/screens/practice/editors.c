#include "editors.h"

#include "host.h"

#include <glib/gi18n.h>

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
    gtk_widget_activate_action(GTK_WIDGET(nm_host_get_page(nm_host_of(card))), "practice.edited",
                               NULL);
}
