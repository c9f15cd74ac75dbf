#include "notes.h"

#include "picture.h"
#include "plaque.h"
#include "wording.h"

#include <glib/gi18n.h>

static GtkWidget *gimmick_note_new(const View *view, int index, Gimmick gimmick)
{
    const Cell *cell = &view->battle->deal.row.at[index];
    const int turns = view->battle->field.turns[index][gimmick];
    g_autofree char *rule = describe_gimmick(cell, gimmick, view->battle->hidden & CELL_BIT(index));
    g_autoptr(GString) title = g_string_new(NULL);
    g_string_printf(title, _("%s on cell %d"), gimmick_name(gimmick), index + 1);

    if (view_n_hits(view) && !cell_has(&view->preview->judged.row.at[index], gimmick))
        append_clause(title, "%s", _("breaks!"));
    else if (turns)
        append_clause(title, ngettext("%d turn left", "%d turns left", turns), turns);
    return nm_note_new(nm_icon_new(gimmick_art(gimmick)), title->str, rule);
}

static gboolean has_earlier_twin(const Hand *hand, int slot)
{
    for (int i = 0; i < slot; i++)
        if (tiles_alike(&hand->at[i], &hand->at[slot]))
            return TRUE;
    return FALSE;
}

void notes_append(GtkBox *box, const View *view)
{
    for (int cell = 0; cell < ROW_CELLS; cell++)
        for (Gimmick gimmick = 0; gimmick < N_GIMMICKS; gimmick++)
            if (cell_has(&view->battle->deal.row.at[cell], gimmick))
                gtk_box_append(box, gimmick_note_new(view, cell, gimmick));

    const Hand *hand = &view->draft->hand;
    for (int slot = 0; slot < hand->count; slot++) {
        g_autofree char *powers = describe_powers(&hand->at[slot]);
        g_autofree char *title =
            g_strdup_printf(_("Spirit %s"), letter_text(hand->at[slot].letter));
        if (*powers && !has_earlier_twin(hand, slot))
            gtk_box_append(box, nm_note_new(nm_icon_new("sparkle"), title, powers));
    }
}
