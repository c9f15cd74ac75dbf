#include "editors.h"

#include "breakpoint.h"
#include "kana-pad.h"
#include "notation.h"
#include "picture.h"
#include "play-item.h"
#include "row-frame.h"
#include "sound.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

enum {
    WEAKEN_STEP = 10
};

typedef struct {
    Problem *problem;
    int cell;
    gboolean is_showing; /* the controls are being set, and not by the player */
    NmCard *card;
    NmRowFrame *row;
    GtkWidget *controls[N_GIMMICKS];
} RowEditor;

static void show_row(RowEditor *editor)
{
    View view = view_of_problem(editor->problem, NULL);
    view.draft.cursor = editor->cell;
    nm_row_frame_show(editor->row, &view);
}

static void show(RowEditor *editor)
{
    const Cell *cell = &editor->problem->row.at[editor->cell];
    show_row(editor);
    editor->is_showing = TRUE;
    for (Gimmick gimmick = 0; gimmick < N_GIMMICKS; gimmick++) {
        if (gimmick == GIMMICK_CHANGE)
            g_object_set(editor->controls[gimmick], "active", cell->changes, NULL);
        else
            gtk_spin_button_set_value(GTK_SPIN_BUTTON(editor->controls[gimmick]),
                                      cell_amount(cell, gimmick));
    }
    editor->is_showing = FALSE;
    gtk_widget_set_sensitive(gtk_widget_get_parent(editor->controls[GIMMICK_SHIELD]), cell->given);
}

static void write_letter(RowEditor *editor, Letter letter, NmSound sound)
{
    problem_write(editor->problem, editor->cell, letter);
    nm_sound_play(sound);
    show(editor);
    editor_tell(editor->card);
    g_autofree char *row = row_to_string(&editor->problem->row);
    nm_announce(editor->card, row);
}

static void voice(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                  gpointer data)
{
    RowEditor *editor = data;
    const Letter letter = problem_cell_letter(editor->problem, editor->cell);
    if (letter)
        write_letter(editor, letter_next_voicing(letter), NM_SOUND_VOICE);
}

static void press_letter(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RowEditor *editor = data;
    const Letter letter = g_variant_get_int32(parameter);
    if (letter_family(problem_cell_letter(editor->problem, editor->cell)) == letter)
        voice(action, NULL, editor);
    else
        write_letter(editor, letter, NM_SOUND_PLACE);
}

static void erase(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                  gpointer editor)
{
    write_letter(editor, NO_LETTER, NM_SOUND_TAKE_BACK);
}

static void choose_cell(G_GNUC_UNUSED GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RowEditor *editor = data;
    editor->cell = g_variant_get_int32(parameter);
    show(editor);
}

/* A number counts as it is typed, however the card is then closed. */
static void read_number(GtkWidget *control, RowEditor *editor)
{
    if (editor->is_showing || !gtk_widget_get_mapped(control))
        return;
    Gimmick gimmick = 0;
    while (editor->controls[gimmick] != control)
        gimmick++;
    const gint64 typed = g_ascii_strtoll(gtk_editable_get_text(GTK_EDITABLE(control)), NULL, 10);
    problem_put(editor->problem, editor->cell, gimmick,
                (int)CLAMP(typed, 0, gimmick_most(gimmick)));
    show_row(editor);
    editor_tell(editor->card);
}

static void read_change(RowEditor *editor)
{
    if (editor->is_showing)
        return;
    problem_put(editor->problem, editor->cell, GIMMICK_CHANGE,
                gtk_switch_get_active(GTK_SWITCH(editor->controls[GIMMICK_CHANGE])));
    show(editor);
    editor_tell(editor->card);
}

static GtkWidget *control_new(RowEditor *editor, Gimmick gimmick)
{
    if (gimmick == GIMMICK_CHANGE) {
        GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, NULL);
        g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(read_change), editor);
        return toggle;
    }
    GtkWidget *spin = gtk_spin_button_new_with_range(0, gimmick_most(gimmick),
                                                     gimmick == GIMMICK_WEAKEN ? WEAKEN_STEP : 1);
    g_object_set(spin, "width-chars", 2, "max-width-chars", 4, "xalign", 0.5, NULL);
    g_signal_connect(spin, "changed", G_CALLBACK(read_number), editor);
    return spin;
}

static GtkWidget *dial_new(RowEditor *editor, Gimmick gimmick)
{
    GtkWidget *control = editor->controls[gimmick] = control_new(editor, gimmick);
    nm_set_name(control, "%s", gimmick_name(gimmick));
    GtkWidget *name =
        nm_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, nm_icon_new(gimmick_art(gimmick)),
                   nm_short_label_new(gimmick_name(gimmick), "name"), NULL);
    return nm_box_new(GTK_ORIENTATION_VERTICAL, "dial", name, control, NULL);
}

GtkWidget *row_editor_new(Problem *problem, int cell)
{
    static const GActionEntry actions[] = {
        {"cell", choose_cell, "i"},
        {"letter", press_letter, "i"},
        {"voice", voice},
        {"erase", erase},
    };
    RowEditor *editor = g_new0(RowEditor, 1);
    editor->problem = problem;
    editor->cell = cell;
    editor->card =
        editor_card_new(_("The row"), _("Pick a cell, then its letter and its gimmicks."), actions,
                        G_N_ELEMENTS(actions), editor);

    nm_set_when_narrow(editor->card, "subtitle", "");
    editor->row = g_object_new(NM_TYPE_ROW_FRAME, "cell-action", "editor.cell", NULL);
    GtkWidget *frame = GTK_WIDGET(editor->row);
    gtk_widget_add_css_class(frame, "row-picture");

    GtkWidget *dials = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(dials, "dials");
    for (int gimmick = 0; gimmick < N_GIMMICKS; gimmick++)
        gtk_grid_attach(GTK_GRID(dials), dial_new(editor, gimmick), gimmick % 3, gimmick / 3, 1, 1);

    nm_card_add(editor->card, frame);
    nm_card_add(editor->card, kana_pad_new("editor"));
    nm_card_add(editor->card, dials);
    show(editor);
    return editor_card_finish(editor->card);
}
