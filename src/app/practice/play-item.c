#include "play-item.h"

#include "plaque.h"
#include "widgets.h"
#include "word-button.h"
#include "wording.h"

#include <glib/gi18n.h>

enum {
    WORDS_IN_BRIEF = 2
};

GString *describe_play(const View *view, int place)
{
    const Judgement *judged = &view->preview->judged;
    g_autoptr(GString) row = g_string_new(NULL);
    for (const Cell *cell = judged->row.at; cell < judged->row.at + ROW_CELLS; cell++)
        g_string_append(row, cell->letter ? letter_text(cell->letter) : "_");
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Play %d: %s, power %s, harm %d"), place + 1, row->str,
                    number_text(judged->total).text, judged->harm);
    return text;
}

static GtkWidget *worth_new(const Judgement *judged)
{
    GtkWidget *power = nm_label_new(number_text(judged->total).text, "power");
    GtkWidget *worth = nm_stretched(nm_box_new(GTK_ORIENTATION_VERTICAL, "worth", power, NULL));
    gtk_widget_set_halign(power, GTK_ALIGN_END);
    gtk_widget_set_valign(worth, GTK_ALIGN_CENTER);
    if (judged->harm) {
        GtkWidget *harm = nm_label_new(NULL, "harm");
        nm_set_text(harm, _("Harm %s"), number_text(judged->harm).text);
        gtk_widget_set_halign(harm, GTK_ALIGN_END);
        gtk_box_append(GTK_BOX(worth), harm);
    }
    return worth;
}

GtkWidget *play_item_new(const View *view, int place)
{
    const Judgement *judged = &view->preview->judged;
    GtkWidget *rank = nm_label_new(number_text(place + 1).text, "rank");
    GtkWidget *line =
        nm_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, rank,
                   nm_row_faces_new(&judged->row, preview_small_cells(view->preview, 0)),
                   worth_new(judged), NULL);
    GtkWidget *button = nm_action_button_new(line, "play-row", "practice.play", place);
    g_autoptr(GString) spoken = describe_play(view, place);
    nm_set_name(button, "%s", spoken->str);

    GtkWidget *item = nm_box_new(GTK_ORIENTATION_VERTICAL, "play", button,
                                 nm_box_new(GTK_ORIENTATION_VERTICAL, NULL, NULL), NULL);
    play_item_set_chosen(item, view, place, FALSE);
    return item;
}

static void append_sums(GString *text, const View *view)
{
    const Judgement *judged = &view->preview->judged;
    const Wave *wave = battle_wave(view->battle);
    for (int i = 0; i < wave->count; i++)
        append_clause(text, _("%s against %s"), number_text(judged->sums[i]).text,
                      yokai_of(&wave->at[i])->look.name);
    if (judged->combo > 1)
        append_clause(text, _("combo +%d%%"), (judged->combo - 1) * COMBO_PERCENT);
    if (judged->standing_shields)
        append_clause(text, _("shield ÷%d"), 1 << judged->standing_shields);
}

void play_item_set_chosen(GtkWidget *item, const View *view, int place, gboolean chosen)
{
    GtkBox *words = GTK_BOX(gtk_widget_get_last_child(item));
    g_autoptr(GString) rest = g_string_new(NULL);
    int order[MAX_HITS];
    view_sort_hits(view, hit_best_power, order);
    nm_set_class(item, "chosen", chosen);
    nm_remove_children(words);

    for (int i = 0; i < view_n_hits(view); i++) {
        if (chosen || i < WORDS_IN_BRIEF) {
            GtkWidget *word = nm_word_button_new(view, order[i], TRUE, "practice.word");
            gtk_actionable_set_action_target(GTK_ACTIONABLE(word), "i",
                                             place * MAX_HITS + order[i]);
            gtk_box_append(words, word);
        } else {
            append_clause(rest, "%s", entry_kana(view->preview->entries[order[i]]));
        }
    }
    if (chosen)
        append_sums(rest, view);
    if (rest->len)
        gtk_box_append(words,
                       (chosen ? nm_paragraph_new : nm_short_label_new)(rest->str, "caption"));
}
