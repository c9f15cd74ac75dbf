#include "progress-card.h"

#include "card.h"
#include "chips.h"
#include "flow-grid.h"
#include "meter.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

char *describe_share(Share share)
{
    /* Translators: how many common words the player has unlocked, and how many there are. */
    return g_strdup_printf(_("%s of %s collected"), number_text(share.found).text,
                           number_text(share.total).text);
}

static GtkWidget *share_new(const char *name, const char *class, Share share)
{
    g_autofree char *count =
        g_strdup_printf("%s / %s", number_text(share.found).text, number_text(share.total).text);
    g_autofree char *spoken = describe_share(share);
    GtkWidget *figures = nm_label_new(count, "caption");
    GtkWidget *meter = g_object_new(NM_TYPE_METER, NULL);
    gtk_widget_add_css_class(meter, class);
    nm_meter_set(NM_METER(meter), share.found, share.total, 0);
    nm_set_name(figures, "%s: %s", name, spoken);
    return nm_box_new(GTK_ORIENTATION_VERTICAL, "share",
                      nm_box_new(GTK_ORIENTATION_HORIZONTAL, NULL,
                                 nm_stretched(nm_short_label_new(name, "name")), figures, NULL),
                      meter, NULL);
}

static NmFlowGrid *add_section(NmCard *card, const char *caption)
{
    GtkWidget *grid = GTK_WIDGET(nm_flow_grid_new_even(4, 2));
    gtk_widget_add_css_class(grid, "shares");
    nm_card_add_caption(card, caption);
    nm_card_add(card, grid);
    return NM_FLOW_GRID(grid);
}

GtkWidget *progress_card_new(const Progress *progress)
{
    g_autofree char *title = describe_share(progress->all);
    NmCard *card = nm_card_new(
        title, _("Only common words count, and words that sound alike count once."), NULL);

    NmFlowGrid *rows = add_section(card, _("By first letter"));
    for (int row = 0; row < N_KANA_ROWS; row++)
        nm_flow_grid_append(rows, share_new(kana_row_name(row), "by-row", progress->rows[row]));
    NmFlowGrid *themes = add_section(card, _("By theme"));
    for (int theme = 0; theme < N_THEMES; theme++)
        nm_flow_grid_append(themes, share_new(theme_name(theme), theme_id_class(theme_id(theme)),
                                              progress->themes[theme]));
    nm_card_add_button(card, _("Close"), "win.close-card");
    return GTK_WIDGET(card);
}
