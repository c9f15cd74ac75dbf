#include "door-card.h"

#include "announce.h"
#include "chips.h"
#include "kana-pad.h"
#include "picture.h"
#include "romaji.h"
#include "sound.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

enum {
    LONGEST_TEXT = 40
};

static void show_kana(GtkEditable *entry, GtkLabel *remark)
{
    const char *typed = gtk_editable_get_text(entry);
    g_autofree char *kana = romaji_to_kana(typed, NULL);
    gtk_label_set_text(remark, g_str_equal(kana, typed) ? "" : kana);
}

static void say(GtkWidget *entry)
{
    gtk_widget_activate_action(entry, "dungeon.say", NULL);
}

DoorCard door_card_new(const Thing *door)
{
    g_autofree char *riddle =
        g_strdup_printf(_("It opens to any word of the theme “%s”."), theme_name(door->theme));
    const DoorCard self = {
        .card = nm_card_new(_("A sealed door"), riddle, nm_icon_new("map-door")),
        .entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Romaji or kana"), "hexpand",
                              TRUE, "max-length", LONGEST_TEXT, NULL),
        .remark = GTK_LABEL(nm_paragraph_new("", "remark")),
        .door = door,
    };
    nm_set_name(self.entry, "%s", riddle);
    g_signal_connect(self.entry, "changed", G_CALLBACK(show_kana), self.remark);
    g_signal_connect(self.entry, "activate", G_CALLBACK(say), NULL);

    gtk_widget_add_css_class(GTK_WIDGET(self.card), "door");
    nm_card_add(self.card, nm_box_new(GTK_ORIENTATION_HORIZONTAL, "password",
                                      nm_theme_chip_new(theme_id(door->theme)), self.entry, NULL));
    nm_card_add(self.card, GTK_WIDGET(self.remark));
    nm_card_add(self.card, kana_pad_new_for_entry(self.entry));
    nm_card_add_button(self.card, _("Leave"), "stage.close-card");
    nm_card_add_button(self.card, _("Hint"), "dungeon.hint");
    nm_card_add_button(self.card, _("Say it"), "dungeon.say");
    nm_card_set_focus(self.card, GTK_WIDGET(self.entry));
    return self;
}

static void remark(const DoorCard *self, const char *text, NmSound sound)
{
    gtk_label_set_text(self->remark, text);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    nm_sound_play(sound);
    nm_announce(self->card, text);
}

void door_card_refuse(const DoorCard *self, Refusal refusal)
{
    static const char *const reasons[] = {
        [REFUSAL_NOT_KANA] = N_("It takes a word of two to seven kana."),
        [REFUSAL_NO_WORD] = N_("The door does not know that word."),
        [REFUSAL_OTHER_THEME] = N_("That is a word, but not of this theme."),
    };
    remark(self, _(reasons[refusal]), NM_SOUND_REFUSE);
}

void door_card_hint(DoorCard *self, const Pool *pool)
{
    const Entry *word = dungeon_door_hint(self->door, pool, self->hints / 2);
    if (!word) {
        remark(self, _("No such word comes to mind."), NM_SOUND_REFUSE);
        return;
    }
    g_autofree char *clue = describe_clue(word);
    gtk_editable_set_text(self->entry, self->hints++ % 2 ? word->reading : "");
    remark(self, clue, NM_SOUND_HINT);
}
