#include "keep-button.h"

#include "collecting.h"
#include "widgets.h"
#include "window.h"

#include <glib/gi18n.h>

static void keep_toggled(GtkToggleButton *button, Entry *entry)
{
    g_autoptr(GError) error = NULL;
    const gboolean keep = gtk_toggle_button_get_active(button);
    if (keep == collecting_is_kept(nm_game(), entry) ||
        collecting_keep(nm_game(), entry, keep, &error))
        return;
    gtk_toggle_button_set_active(button, !keep);
    nm_window_toast_text(nm_window_of(button), error->message);
}

static void unref_entry(gpointer entry, G_GNUC_UNUSED GClosure *closure)
{
    entry_unref(entry);
}

GtkWidget *nm_keep_button_new(Entry *entry)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "nm-study-symbolic",
                                     "active", collecting_is_kept(nm_game(), entry), "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("Keep for study"), NULL);
    gtk_widget_add_css_class(button, "keep");
    nm_set_name(button, _("Keep %s for study"), entry_kana(entry));
    g_signal_connect_data(button, "toggled", G_CALLBACK(keep_toggled), entry_ref(entry),
                          unref_entry, 0);
    return button;
}
