#include "word-button.h"

#include "chips.h"
#include "entry-line.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

static GtkWidget *tags_new(const View *view, int index, GString *spoken)
{
    const Hit *hit = &view->preview->judged.hits[index];
    GtkBox *tags = GTK_BOX(nm_box_new(GTK_ORIENTATION_HORIZONTAL, "tags", NULL));
    const GArray *steps = view->preview->breakdown.hits[index];
    g_autofree char *factor = NULL;
    for (guint i = 0; i < steps->len; i++) {
        const ScoreStep *step = score_step(steps, i);
        if (step->target == EVERY_TARGET)
            continue;
        const Look *look = view->targets[step->target];
        gtk_box_append(tags, nm_portrait_new(view->pack, look->art));
        append_clause(spoken, _("strong against %s"), look->name);
        if (!factor)
            factor = operation_to_string(step->operation, step->amount);
    }

    const Weakness *weakness = view_first_weakness_met(view, hit);
    g_auto(GStrv) themes = entry_theme_ids(view->preview->entries[index]);
    if (weakness)
        gtk_box_append(tags, nm_factor_chip_new(weakness, &hit->letters, factor));
    else if (*themes)
        gtk_box_append(tags, nm_theme_chip_new(*themes));
    gtk_widget_set_halign(GTK_WIDGET(tags), GTK_ALIGN_END);
    return GTK_WIDGET(tags);
}

static void append_mark(GtkWidget *box, const char *classes, char *text)
{
    gtk_box_append(GTK_BOX(box), nm_label_new(text, classes));
    g_free(text);
}

static GtkWidget *score_new(const Hit *hit, const GArray *steps, gboolean is_new)
{
    GtkWidget *score = nm_box_new(GTK_ORIENTATION_HORIZONTAL, "score", NULL);
    if (is_new)
        append_mark(score, "mark new", g_strdup(_("NEW")));
    /* The word's own power needs no mark, and a weakness has a chip. */
    for (guint i = 1; i < steps->len; i++) {
        const ScoreStep *step = score_step(steps, i);
        if (step->source->kind != MODIFIER_ANSWER && step->target == EVERY_TARGET)
            append_mark(score, "mark", operation_to_string(step->operation, step->amount));
    }
    append_mark(score, "power", g_strdup(number_text(hit_best_power(hit)).text));
    gtk_widget_set_halign(score, GTK_ALIGN_END);
    return score;
}

GtkWidget *nm_word_button_new(const View *view, int index, gboolean one_line, const char *action)
{
    const Hit *hit = &view->preview->judged.hits[index];
    const Entry *entry = view->preview->entries[index];
    const gboolean is_new = view->is_playback && view->preview->is_new[index];

    g_autoptr(GString) spoken = describe_entry(entry);
    append_clause(spoken, _("power %d"), hit_best_power(hit));
    GtkWidget *tags = tags_new(view, index, spoken);
    GtkWidget *score = score_new(hit, view->preview->breakdown.hits[index], is_new);
    GtkWidget *worth = one_line ? nm_box_new(GTK_ORIENTATION_HORIZONTAL, "worth", tags, score, NULL)
                                : nm_box_new(GTK_ORIENTATION_VERTICAL, "worth", score, tags, NULL);
    if (is_new)
        append_clause(spoken, "%s", _("new"));

    GtkWidget *line = nm_box_new(GTK_ORIENTATION_HORIZONTAL, NULL,
                                 nm_entry_line_new(entry, one_line), worth, NULL);
    GtkWidget *button = nm_action_button_new(line, "word", action, index);
    nm_set_class(button, "strong", hit->weak);
    nm_set_name(button, "%s", spoken->str);
    return button;
}
