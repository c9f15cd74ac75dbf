#include "listing-line.h"

#include "chips.h"
#include "entry-line.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

/* Why the word is out of play, in a word or two; NULL if it is not. */
static const char *trouble_of(const Listing *listing)
{
    if (listing->fault)
        return _("Needs mending");
    return listing->entry->letters.length ? NULL : _("Fits no row");
}

GtkWidget *listing_line_new(const Listing *listing, gboolean brief)
{
    g_auto(GStrv) themes = entry_theme_ids(listing->entry);
    const char *trouble = trouble_of(listing);
    GtkBox *line = GTK_BOX(nm_box_new(GTK_ORIENTATION_HORIZONTAL, "listing",
                                      nm_entry_line_new(listing->entry, FALSE), NULL));
    if (listing->kept)
        gtk_box_append(line, gtk_image_new_from_icon_name("nm-study-symbolic"));
    if (trouble)
        gtk_box_append(line, nm_chip_new(trouble, listing->fault ? "fault" : "theme-none"));
    else if (*themes)
        gtk_box_append(line, nm_theme_chip_new(*themes));
    if (!brief && !trouble)
        gtk_box_append(line, nm_stars_new(listing_stars(listing)));
    return GTK_WIDGET(line);
}

GString *describe_listing(const Listing *listing)
{
    GString *spoken = describe_entry(listing->entry);
    g_auto(GStrv) themes = entry_theme_ids(listing->entry);
    if (trouble_of(listing))
        append_clause(spoken, "%s", trouble_of(listing));
    else if (*themes)
        append_clause(spoken, "%s", theme_name_of_id(*themes));
    if (listing->times)
        append_clause(spoken, ngettext("cast %d time", "cast %d times", listing->times),
                      listing->times);
    if (listing->kept)
        append_clause(spoken, "%s", _("kept for study"));
    return spoken;
}
