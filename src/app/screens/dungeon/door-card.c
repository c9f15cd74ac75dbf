#include "door-card.h"

#include "chips.h"
#include "kana-pad.h"
#include "picture.h"
#include "romaji.h"
#include "sound.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _NmDoorCard {
    NmCard parent;
    GtkBox *password;
    GtkEditable *entry;
    GtkLabel *remark;

    NmStagePage *page;
    const Thing *door;
    int hints; /* taken so far */
};

G_DEFINE_FINAL_TYPE(NmDoorCard, nm_door_card, NM_TYPE_CARD)

NmCard *nm_door_card_new(NmStagePage *page, const Thing *door)
{
    g_autofree char *riddle =
        g_strdup_printf(_("It opens to any word of the theme “%s”."), theme_name(door->theme));
    NmDoorCard *self = g_object_new(NM_TYPE_DOOR_CARD, "subtitle", riddle, NULL);
    self->page = page;
    self->door = door;
    nm_set_name(self->entry, "%s", riddle);
    gtk_box_prepend(self->password, nm_theme_chip_new(theme_id(door->theme)));
    return NM_CARD(self);
}

static void show_kana(NmDoorCard *self)
{
    const char *typed = gtk_editable_get_text(self->entry);
    g_autofree char *kana = romaji_to_kana(typed, NULL);
    gtk_label_set_text(self->remark, g_str_equal(kana, typed) ? "" : kana);
}

static void say(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                G_GNUC_UNUSED GVariant *parameter)
{
    NmDoorCard *self = NM_DOOR_CARD(widget);
    nm_stage_page_act(self->page,
                      (StageAction){DUNGEON_SAY, .text = gtk_editable_get_text(self->entry)});
}

static void submit(GtkWidget *widget)
{
    gtk_widget_activate_action(widget, "dungeon.say", NULL);
}

static void remark(NmDoorCard *self, const char *text, NmSound sound)
{
    gtk_label_set_text(self->remark, text);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    nm_sound_play(sound);
    nm_announce(self, text);
}

void nm_door_card_refuse(NmDoorCard *self, Refusal refusal)
{
    static const char *const reasons[] = {
        [REFUSAL_NOT_KANA] = N_("It takes a word of two to seven kana."),
        [REFUSAL_NO_WORD] = N_("The door does not know that word."),
        [REFUSAL_OTHER_THEME] = N_("That is a word, but not of this theme."),
    };
    remark(self, _(reasons[refusal]), NM_SOUND_REFUSE);
}

/* Gives the clue to a word that opens the door, and the next time that word. */
static void give_hint(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                      G_GNUC_UNUSED GVariant *parameter)
{
    NmDoorCard *self = NM_DOOR_CARD(widget);
    const Pool *pool = adventure_words(nm_adventure_of(self->page))->pool;
    const Entry *word = dungeon_door_hint(self->door, pool, self->hints / 2);
    if (!word) {
        remark(self, _("No such word comes to mind."), NM_SOUND_REFUSE);
        return;
    }
    g_autofree char *clue = describe_clue(word);
    gtk_editable_set_text(self->entry, self->hints++ % 2 ? word->reading : "");
    remark(self, clue, NM_SOUND_HINT);
}

static void nm_door_card_class_init(NmDoorCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(NM_TYPE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/door-card.ui");
    gtk_widget_class_bind_template_child(widget_class, NmDoorCard, password);
    gtk_widget_class_bind_template_child(widget_class, NmDoorCard, entry);
    gtk_widget_class_bind_template_child(widget_class, NmDoorCard, remark);
    gtk_widget_class_bind_template_callback(widget_class, show_kana);
    gtk_widget_class_bind_template_callback(widget_class, submit);
    gtk_widget_class_install_action(widget_class, "dungeon.say", NULL, say);
    gtk_widget_class_install_action(widget_class, "dungeon.hint", NULL, give_hint);
}

static void nm_door_card_init(NmDoorCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nm_set_prose(self->remark, ""); /* This gives kanji their Japanese shapes. */
    nm_card_add(NM_CARD(self), kana_pad_new_for_entry(self->entry));
    nm_card_set_focus(NM_CARD(self), GTK_WIDGET(self->entry));
}
