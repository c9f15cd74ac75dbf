#include "empty-state.h"

#include "context.h"
#include "picture.h"
#include "widgets.h"
#include "word-form.h"

#include <glib/gi18n.h>

static GtkWidget *centred_new(const char *text, const char *class)
{
    GtkWidget *label = nm_paragraph_new(text, class);
    g_object_set(label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 50, NULL);
    return label;
}

static GtkWidget *state_new(const char *title, const char *advice)
{
    const RunConfig *config = game_run_config(nm_game());
    GtkWidget *state = nm_box_new(
        GTK_ORIENTATION_VERTICAL, "empty-state", nm_portrait_new(config->pack, config->guide_art),
        centred_new(title, "title"), centred_new(advice, "meaning"), NULL);
    g_object_set(state, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    return state;
}

/* `target` may be NULL. */
static void add_button(GtkWidget *state, const char *label, const char *action, GVariant *target)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-target", target,
                                     "action-name", action, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "raised-key");
    gtk_box_append(GTK_BOX(state), button);
}

GtkWidget *empty_collection_new(Collection collection)
{
    if (collection == COLLECTION_MINE) {
        GtkWidget *state = state_new(_("No words of your own yet"),
                                     _("Add a word, or drop a spreadsheet’s CSV, an Anki export or "
                                       "a plain list here. The rows will start to hide them."));
        add_button(state, _("Import a File"), "win.import", NULL);
        return state;
    }
    GtkWidget *state =
        state_new(_("No words unlocked yet"), _("Every word that you cast is written down here."));
    add_button(state, _("Browse the Dictionary"), "filter.collection",
               g_variant_new_int32(COLLECTION_ALL));
    return state;
}

GtkWidget *empty_selection_new(Collection collection, const char *text, gboolean filtered)
{
    g_autoptr(WordRow) as_reading = word_form_row(text, NULL, NULL, NULL, NULL);
    GtkWidget *state =
        state_new(_("No word matches"), filtered ? _("The filters may be hiding it.")
                                                 : _("Search by kana, romaji, kanji or English."));
    if (filtered)
        add_button(state, _("Clear the Filters"), "wordbook.clear-filters", NULL);
    if (collection != COLLECTION_ALL)
        add_button(state, _("Search the Dictionary"), "filter.collection",
                   g_variant_new_int32(COLLECTION_ALL));
    else if (as_reading && !filtered)
        add_button(state, _("Add It as a Word"), "win.add-word",
                   g_variant_new_string(as_reading->word));
    return state;
}

GtkWidget *empty_for_error_new(const GError *error)
{
    GtkWidget *state = state_new(_("The words could not be read"), error->message);
    add_button(state, _("Try Again"), "wordbook.retry", NULL);
    return state;
}

GtkWidget *empty_while_loading_new(void)
{
    GtkWidget *spinner = g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "halign",
                                      GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    nm_set_name(spinner, "%s", _("Loading"));
    return spinner;
}
