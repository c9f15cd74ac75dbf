#include "editors.h"

#include "face.h"
#include "flow-grid.h"
#include "kana-pad.h"
#include "notation.h"
#include "sound.h"
#include "widgets.h"

#include <glib/gi18n.h>

typedef struct {
    Problem *problem;
    NmCard *card;
    GtkWidget *tiles;
    GtkWidget *any;
} HandEditor;

static void show(HandEditor *editor)
{
    const Hand *hand = &editor->problem->hand;
    if (gtk_widget_get_focus_child(editor->tiles))
        gtk_widget_grab_focus(GTK_WIDGET(editor->card));
    nm_remove_children(editor->tiles);
    for (int slot = 0; slot < hand->count; slot++) {
        const Letter letter = hand->at[slot].letter;
        GtkWidget *button = nm_action_button_new(nm_face_new(FACE_PLACED, letter, FALSE),
                                                 "tile-key repeatable", "editor.remove", slot);
        nm_set_name(button, _("Take out tile %d: %s"), slot + 1, letter_text(letter));
        nm_flow_grid_append(NM_FLOW_GRID(editor->tiles), button);
    }
    gtk_widget_set_visible(editor->tiles, hand->count > 0);
    gtk_widget_set_visible(editor->any, !hand->count);
}

static void changed(HandEditor *editor, NmSound sound)
{
    g_autofree char *hand = hand_to_string(&editor->problem->hand);
    nm_sound_play(sound);
    show(editor);
    editor_tell(editor->card);
    nm_announce(editor->card, *hand ? hand : _("Any letters"));
}

static void add(G_GNUC_UNUSED GSimpleAction *action, GVariant *parameter, gpointer data)
{
    HandEditor *editor = data;
    const gboolean added = problem_add_tile(editor->problem, g_variant_get_int32(parameter));
    changed(editor, added ? NM_SOUND_PLACE : NM_SOUND_REFUSE);
}

/* With no slot, the last. */
static void take_out(G_GNUC_UNUSED GSimpleAction *action, GVariant *slot, gpointer data)
{
    HandEditor *editor = data;
    const int count = editor->problem->hand.count;
    if (!count)
        return;
    problem_remove_tile(editor->problem, slot ? g_variant_get_int32(slot) : count - 1);
    changed(editor, NM_SOUND_TAKE_BACK);
}

static void voice(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                  gpointer data)
{
    HandEditor *editor = data;
    Hand *hand = &editor->problem->hand;
    if (!hand->count)
        return;
    hand->at[hand->count - 1].letter = letter_next_voicing(hand->at[hand->count - 1].letter);
    changed(editor, NM_SOUND_VOICE);
}

static void use_any_letters(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                            gpointer data)
{
    HandEditor *editor = data;
    editor->problem->hand.count = 0;
    changed(editor, NM_SOUND_TAKE_BACK);
}

GtkWidget *hand_editor_new(Problem *problem)
{
    static const GActionEntry actions[] = {
        {"letter", add, "i"}, {"remove", take_out, "i"}, {"voice", voice},
        {"erase", take_out},  {"any", use_any_letters},
    };
    HandEditor *editor = g_new0(HandEditor, 1);
    editor->problem = problem;
    editor->card =
        editor_card_new(_("The hand"), _("A tile plays every voicing. Press one to take it out."),
                        actions, G_N_ELEMENTS(actions), editor);
    editor->tiles = GTK_WIDGET(nm_flow_grid_new(HAND_TILES));
    gtk_widget_add_css_class(editor->tiles, "flow");
    editor->any = nm_paragraph_new(_("With no tiles, any letters may be played."), "caption");
    gtk_widget_set_halign(editor->tiles, GTK_ALIGN_CENTER);
    g_object_set(editor->any, "vexpand", TRUE, "halign", GTK_ALIGN_CENTER, NULL);

    GtkWidget *shelf =
        nm_box_new(GTK_ORIENTATION_VERTICAL, "row-picture tray", editor->tiles, editor->any, NULL);
    gtk_widget_set_vexpand(shelf, FALSE);
    nm_card_add(editor->card, shelf);
    nm_card_add(editor->card, kana_pad_new("editor"));
    nm_card_add_button(editor->card, _("Any letters"), "editor.any");
    show(editor);
    return editor_card_finish(editor->card);
}
