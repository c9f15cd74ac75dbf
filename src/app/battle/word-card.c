#include "word-card.h"

#include "application.h"
#include "chips.h"
#include "collecting.h"
#include "entry-line.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

static void add_reckoning(NmCard *card, const View *view, const Hit *hit)
{
    const gboolean favoured = view->battle->favours_answer &&
                              letters_equal(&hit->letters, &view->battle->deal.answer->letters);
    g_autofree char *length = g_strdup_printf(_("%d kana"), hit->letters.length);
    nm_card_add_figure(card, favoured ? _("The answer") : length, "%d", hit->base);
    if (hit->bonus)
        nm_card_add_figure(card, _("Spirits"), "+%d", hit->bonus);
    if (hit->weaken)
        nm_card_add_figure(card, gimmick_name(GIMMICK_WEAKEN), "−%d%%", hit->weaken);

    for (int enemy = 0; enemy < MAX_ENEMIES; enemy++) {
        const Weakness *weakness = view_weakness_met(view, hit, enemy);
        if (!weakness)
            continue;
        g_autofree char *name = describe_weakness(weakness);
        g_autofree char *why =
            g_strdup_printf(_("%s is weak to %s"),
                            yokai_of(&battle_wave(view->battle)->at[enemy])->look.name, name);
        nm_card_add_figure(card, why, "×%d = %s", WEAKNESS_FACTOR,
                           number_text(hit_best_power(hit)).text);
    }
}

static GtkWidget *homophone_new(const Entry *entry, int place, gboolean marked, const char *mark)
{
    g_auto(GStrv) themes = entry_theme_ids(entry);
    g_autoptr(GString) spoken = describe_entry(entry);
    GtkBox *line = GTK_BOX(
        nm_box_new(GTK_ORIENTATION_HORIZONTAL, "tags", nm_entry_line_new(entry, FALSE), NULL));
    if (*themes)
        gtk_box_append(line, nm_theme_chip_new(*themes));
    if (marked) {
        gtk_box_append(line, gtk_image_new_from_icon_name("nm-check-symbolic"));
        append_clause(spoken, "%s", mark);
    }
    GtkWidget *button = nm_action_button_new(GTK_WIDGET(line), "word", "battle.homophone", place);
    nm_set_class(button, "strong", marked);
    nm_set_name(button, "%s", spoken->str);
    return button;
}

static gboolean is_same_entry(const Entry *a, const Entry *b)
{
    return g_str_equal(a->reading, b->reading) && g_str_equal(a->spelling, b->spelling) &&
           g_str_equal(a->meaning, b->meaning);
}

NmCard *word_card_begin(const View *view, int index)
{
    const Entry *shown = view->preview->entries[index];
    g_autofree char *title = g_strjoin("  ", entry_kana(shown), entry_kanji(shown), NULL);
    NmCard *card = nm_card_new(g_strchomp(title), NULL, NULL);
    nm_card_add(card, nm_paragraph_new(shown->meaning, "meaning"));
    nm_card_add_caption(card, _("Power"));
    add_reckoning(card, view, &view->preview->judged.hits[index]);
    return card;
}

GtkWidget *word_card_new(const View *view, int index, const GPtrArray *homophones)
{
    const Entry *shown = view->preview->entries[index];
    NmCard *card = word_card_begin(view, index);
    if (homophones->len > 1)
        nm_card_add_caption(card, view->is_playback ? _("Meant another word? Pick it to unlock it.")
                                                    : _("Meant another word? Pick it."));
    for (guint i = 0; homophones->len > 1 && i < homophones->len; i++) {
        const Entry *entry = homophones->pdata[i];
        nm_card_add(card,
                    view->is_playback
                        ? homophone_new(entry, (int)i, collecting_is_unlocked(nm_game(), entry),
                                        _("unlocked"))
                        : homophone_new(entry, (int)i, is_same_entry(entry, shown), _("chosen")));
    }
    nm_card_add_button(card, _("Close"), view->is_playback ? "battle.review" : "battle.close-card");
    return GTK_WIDGET(card);
}
