#include "review-card.h"

#include "application.h"
#include "card.h"
#include "chips.h"
#include "entry-line.h"
#include "keep-button.h"
#include "meter.h"
#include "plaque.h"
#include "playback.h"
#include "widgets.h"
#include "window.h"
#include "word-button.h"
#include "wording.h"

#include <glib/gi18n.h>

/* `power` is left out if it is 0. */
static GtkWidget *keepable_new(Entry *entry, int power, gboolean strong, gboolean narrow)
{
    g_auto(GStrv) themes = entry_theme_ids(entry);
    GtkBox *line = GTK_BOX(
        nm_box_new(GTK_ORIENTATION_HORIZONTAL, "word", nm_entry_line_new(entry, !narrow), NULL));
    nm_set_class(line, "strong", strong);
    if (*themes)
        gtk_box_append(line, nm_theme_chip_new(*themes));
    if (power)
        gtk_box_append(line, nm_label_new(number_text(power).text, "power"));
    gtk_box_append(line, nm_keep_button_new(entry));
    return GTK_WIDGET(line);
}

GtkWidget *review_answer_new(const Review *review, gboolean narrow)
{
    GtkWidget *line = keepable_new(review->answer, 0, FALSE, narrow);
    gtk_widget_add_css_class(line, "answer");
    return line;
}

static void add_bar(GtkGrid *grid, int row, const char *name, gint64 value, gint64 most)
{
    GtkWidget *meter = g_object_new(NM_TYPE_METER, "hexpand", TRUE, NULL);
    GtkWidget *number = nm_label_new(number_text(value).text, "value");
    gtk_widget_add_css_class(meter, row ? "par" : "exp");
    gtk_label_set_xalign(GTK_LABEL(number), 1);
    nm_meter_set(NM_METER(meter), value, most, 0);
    gtk_grid_attach(grid, nm_label_new(name, "name"), 0, row, 1, 1);
    gtk_grid_attach(grid, meter, 1, row, 1, 1);
    gtk_grid_attach(grid, number, 2, row, 1, 1);
}

static GtkWidget *bars_new(const Review *review)
{
    GtkWidget *grid = gtk_grid_new();
    gtk_widget_add_css_class(grid, "bars");
    add_bar(GTK_GRID(grid), 0, _("Your play"), review->total, MAX(review->total, review->par));
    add_bar(GTK_GRID(grid), 1, _("Par"), review->par, MAX(review->total, review->par));
    return grid;
}

static const char *remark_on(const Review *review, gboolean passed)
{
    if (passed)
        return _("You passed. Here is what the row held.");
    if (review->hint > HINT_CLUE && review->stars == hint_most_stars(review->hint))
        return _("Each hint after the clue takes one star.");
    if (review->stars == MAX_STARS)
        return review->total > review->par ? _("You beat par.") : _("That is as good as it gets.");
    if (review->found_answer)
        return _("You found the answer. Reach par for the third star.");
    if (review->total >= review->par)
        return _("The third star takes the answer, or a common word as long.");
    return review->stars ? _("The answer always earns two stars.")
                         : _("Longer words score far more than short ones.");
}

GtkWidget *review_card_new(const Pack *pack, const Turn *turn, gboolean narrow)
{
    static const char *const titles[MAX_STARS + 1] = {N_("Keep at it"), N_("A good start"),
                                                      N_("Well written!"), N_("Masterful!")};
    const Review *review = &turn->review;
    const View view = view_of_turn(pack, turn);
    NmCard *card = nm_card_new(_(titles[review->stars]), remark_on(review, !view_n_hits(&view)),
                               nm_stars_new(review->stars));
    nm_card_add(card, bars_new(review));
    nm_card_add(card, nm_row_picture_new(&review->best.row,
                                         par_small_cells(turn->dictionary, &review->best),
                                         _("Par is the best play with common words")));
    nm_card_add_caption(card,
                        review->found_answer ? _("The answer, which you found") : _("The answer"));
    nm_card_add(card, review_answer_new(review, narrow));

    if (review->n_missed)
        nm_card_add_caption(card, _("Words you missed"));
    for (const MissedWord *word = review->missed; word < review->missed + review->n_missed; word++)
        nm_card_add(card,
                    keepable_new(word->entry, word->power * (word->weak ? WEAKNESS_FACTOR : 1),
                                 word->weak, narrow));

    int order[MAX_HITS];
    view_sort_hits(&view, hit_best_power, order);
    if (view_n_hits(&view))
        nm_card_add_caption(card, _("Your words"));
    for (int i = 0; i < view_n_hits(&view); i++)
        nm_card_add(card, nm_word_button_new(&view, order[i], !narrow, "battle.played-word"));

    nm_card_add_button(card, _("Continue"), "battle.close-card");
    return GTK_WIDGET(card);
}
