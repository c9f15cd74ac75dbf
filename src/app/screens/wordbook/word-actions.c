#include "word-actions.h"

#include "dialogs.h"
#include "study-card.h"
#include "word-changes.h"
#include "word-editor.h"
#include "word-files.h"

#include <glib/gi18n.h>

static void add_word(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *reading)
{
    nm_window_open_card(NM_WINDOW(widget), nm_word_editor_new(g_variant_get_string(reading, NULL)));
}

static void import(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                   G_GNUC_UNUSED GVariant *parameter)
{
    word_files_import(NM_WINDOW(widget));
}

static void study(GtkWidget *widget, const char *name, G_GNUC_UNUSED GVariant *parameter)
{
    g_autoptr(GError) error = NULL;
    GtkWidget *card = nm_study_card_new(&error);
    if (card)
        nm_window_open_card(NM_WINDOW(widget), card);
    else
        nm_offer_retry(widget, _("The words could not be read"), error, name);
}

void word_actions_install(GtkWidgetClass *window_class)
{
    gtk_widget_class_install_action(window_class, "win.add-word", "s", add_word);
    gtk_widget_class_install_action(window_class, "win.import", NULL, import);
    gtk_widget_class_install_action(window_class, "win.study", NULL, study);
    word_changes_install_action(window_class);
}
