/* Moving tiles between the hand and the row. */
#include "battle-private.h"

#include "advice.h"
#include "face.h"
#include "sound.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

static void fly_new_tiles(NmBattlePage *self, const Draft *before)
{
    const Draft *now = battle_page_draft(self);
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        const int slot = now->slots[cell];
        GtkWidget *target = nm_board_cell(self->screen->board, cell);
        if (slot == NO_SLOT || slot == before->slots[cell])
            continue;
        const int was_on = draft_cell_of(before, slot);
        nm_effects_fly(self->effects, nm_face_new(FACE_PLACED, now->play.at[cell].letter, FALSE),
                       was_on == NO_CELL ? nm_hand_tile(self->screen->hand, slot)
                                         : nm_board_cell(self->screen->board, was_on),
                       target);
        nm_flash_class(target, "awaits");
    }
}

/* `words` is how many showed before the change. */
static void sound_change(const NmBattlePage *self, const Draft *before, int words)
{
    const View view = battle_page_view(self);
    const int added = play_count_tiles(&view.draft->play) - play_count_tiles(&before->play);
    gboolean moved = FALSE;
    gboolean voiced = FALSE;
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        moved |= view.draft->slots[cell] != before->slots[cell];
        voiced |= view.draft->play.at[cell].letter != before->play.at[cell].letter;
    }
    if (moved)
        nm_sound_play(added < 0 ? NM_SOUND_TAKE_BACK : NM_SOUND_PLACE);
    else if (voiced)
        nm_sound_play(NM_SOUND_VOICE);
    if (view_n_hits(&view) > words)
        nm_sound_play(NM_SOUND_WORD_FOUND);
}

static int count_words(const NmBattlePage *self)
{
    const View view = battle_page_view(self);
    return view_n_hits(&view);
}

void placing_refuse(NmBattlePage *self, const char *why)
{
    nm_sound_play(NM_SOUND_REFUSE);
    battle_page_remark(self, "%s", why);
}

void placing_commit(NmBattlePage *self, const Draft *draft, gboolean flies)
{
    const Draft before = *battle_page_draft(self);
    const int words = count_words(self);
    *self->pending_keys = '\0';
    match_edit(self->match, draft);
    battle_page_move_on(self);
    sound_change(self, &before, words);
    if (flies)
        fly_new_tiles(self, &before);
}

/* A kana keyboard sends ゛ and ゜ after their letter. Gives the letter that the two make. */
static Letter take_back_for_mark(NmBattlePage *self, gunichar mark)
{
    const Letters *typed = &match_desk(self->match)->now.typed;
    if (!typed->length || !g_unichar_ismark(mark))
        return NO_LETTER;
    gunichar voiced = 0;
    const gunichar plain =
        g_utf8_get_char(letter_text(letter_family(typed->at[typed->length - 1])));
    if (!g_unichar_compose(plain, mark, &voiced))
        return NO_LETTER;
    match_undo(self->match);
    return letter_from_hiragana(voiced);
}

/* The reason why a character cannot be laid, which the caller owns; or NULL once it has been. */
static char *type_character(NmBattlePage *self, gunichar c)
{
    Letter letter = letter_from_hiragana(c);
    if (!letter)
        letter = take_back_for_mark(self, c);
    if (!letter)
        return g_strdup(_("Type romaji or kana, and leave it unconverted."));
    if (match_type(self->match, letter))
        return NULL;
    if (battle_page_draft(self)->cursor == NO_CELL)
        return g_strdup(_("The row is full. Backspace takes a tile back."));
    return g_strdup_printf(_("You have no tile left for %s."), letter_text(letter));
}

gboolean placing_type(NmBattlePage *self, const char *hiragana)
{
    const Draft before = *battle_page_draft(self);
    const int words = count_words(self);
    g_autofree char *trouble = NULL;
    for (const char *p = hiragana; *p && !trouble; p = g_utf8_next_char(p))
        if (*p != ' ')
            trouble = type_character(self, g_utf8_get_char(p));

    battle_page_focus_row(self);
    battle_page_move_on(self);
    fly_new_tiles(self, &before);
    sound_change(self, &before, words);
    if (trouble)
        placing_refuse(self, trouble);
    return !trouble;
}

static void press_tile(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *parameter)
{
    NmBattlePage *self = NM_BATTLE_PAGE(widget);
    if (!battle_page_is_ready(self))
        return;
    Draft draft = *battle_page_draft(self);
    const int slot = g_variant_get_int32(parameter);
    const int cell = draft_cell_of(&draft, slot);
    if (cell == NO_CELL ? draft_place(&draft, slot, draft.cursor) : draft_take_back(&draft, cell))
        placing_commit(self, &draft, TRUE);
    else
        placing_refuse(self, _("The row is full. Take a tile back first."));
}

static void explain_cell(NmBattlePage *self, int index)
{
    const Cell *cell = &battle_page_draft(self)->row.at[index];
    g_autoptr(GString) text = g_string_new(NULL);
    for (Gimmick gimmick = 0; gimmick < N_GIMMICKS; gimmick++) {
        g_autofree char *rule = describe_gimmick(cell, gimmick, FALSE);
        if (cell_has(cell, gimmick))
            g_string_append_printf(text, "%s: %s ", gimmick_name(gimmick), rule);
    }
    battle_page_remark(self, "%s",
                       text->len ? text->str : _("Letters on stone are given. Build around them."));
}

static void press_cell(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *parameter)
{
    NmBattlePage *self = NM_BATTLE_PAGE(widget);
    if (!battle_page_is_ready(self))
        return;
    Draft draft = *battle_page_draft(self);
    const int cell = g_variant_get_int32(parameter);
    if (draft.row.at[cell].given) {
        explain_cell(self, cell);
        return;
    }
    if (!draft_voice(&draft, cell)) {
        draft_take_back(&draft, cell);
        draft_aim(&draft, cell);
    }
    placing_commit(self, &draft, FALSE);
}

static void press_foe(GtkWidget *widget, G_GNUC_UNUSED const char *name, GVariant *parameter)
{
    NmBattlePage *self = NM_BATTLE_PAGE(widget);
    const Battle *battle = match_battle(self->match);
    const Enemy *enemy = &battle_wave(battle)->at[g_variant_get_int32(parameter)];
    if (!battle_page_is_ready(self) || !enemy_stands(enemy))
        return;
    g_autofree char *text = describe_foe(enemy, battle);
    battle_page_remark(self, "%s", text);
}

static void undo(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                 G_GNUC_UNUSED GVariant *parameter)
{
    NmBattlePage *self = NM_BATTLE_PAGE(widget);
    *self->pending_keys = '\0';
    if (battle_page_is_ready(self) && match_undo(self->match)) {
        battle_page_move_on(self);
        nm_sound_play(NM_SOUND_TAKE_BACK);
    }
}

static void dismiss(GtkWidget *widget, G_GNUC_UNUSED const char *name,
                    G_GNUC_UNUSED GVariant *parameter)
{
    NmBattlePage *self = NM_BATTLE_PAGE(widget);
    if (!self->remark)
        advice_mark_explained(nm_game(), &battle_page_draft(self)->row);
    battle_page_move_on(self);
}

void placing_install_actions(GtkWidgetClass *class)
{
    gtk_widget_class_install_action(class, "battle.tile", "i", press_tile);
    gtk_widget_class_install_action(class, "battle.cell", "i", press_cell);
    gtk_widget_class_install_action(class, "battle.foe", "i", press_foe);
    gtk_widget_class_install_action(class, "battle.undo", NULL, undo);
    gtk_widget_class_install_action(class, "battle.dismiss", NULL, dismiss);
    gtk_widget_class_add_binding_action(class, GDK_KEY_z, GDK_CONTROL_MASK, "battle.undo", NULL);
}
