/* The keyboard. Text goes through an input method, which for plain keys just hands them on. */
#include "battle-private.h"

#include "romaji.h"

#include <string.h>

#define COMMAND_KEYS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

static gboolean has_laid_n(const NmBattlePage *self)
{
    return self->n_is_laid && *self->pending_keys;
}

/* Someone who has typed "gohan" expects to see ごはん, though な may yet be meant. */
static void try_n(NmBattlePage *self)
{
    const gint64 before = match_preview(self->match)->judged.total;
    if (!battle_page_view(self).shows_words ||
        !match_type(self->match, letter_from_hiragana(g_utf8_get_char("ん"))))
        return;
    self->n_is_laid = match_preview(self->match)->judged.total > before;
    match_undo(self->match);
    if (self->n_is_laid)
        placing_type(self, "ん");
}

gboolean keys_flush(NmBattlePage *self)
{
    const gboolean ends_in_n = g_str_equal(self->pending_keys, "n") && !has_laid_n(self);
    *self->pending_keys = '\0';
    return !ends_in_n || placing_type(self, "ん");
}

const char *keys_unlaid(const NmBattlePage *self)
{
    return has_laid_n(self) ? "" : self->pending_keys;
}

static void show_preedit(NmBattlePage *self)
{
    g_free(self->preedit);
    gtk_im_context_get_preedit_string(self->input_method, &self->preedit, NULL, NULL);
    if (!self->match)
        return;
    battle_page_refresh(self);

    graphene_rect_t bounds;
    if (gtk_widget_compute_bounds(self->screen->panel, GTK_WIDGET(self), &bounds))
        gtk_im_context_set_cursor_location(
            self->input_method, &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                                (int)bounds.size.width, (int)bounds.size.height});
}

static void move_cursor(NmBattlePage *self, int step)
{
    keys_flush(self);
    Draft draft = *battle_page_draft(self);
    int cell = draft.cursor == NO_CELL && step < 0 ? 0 : draft.cursor;
    do
        cell = (cell + step + ROW_CELLS) % ROW_CELLS;
    while (draft.row.at[cell].given);
    draft_aim(&draft, cell);
    placing_commit(self, &draft, FALSE);
}

/* The tile under the cursor, or else the nearest one before it. */
static void edit_near_cursor(NmBattlePage *self, gboolean (*edit)(Draft *draft, int cell))
{
    Draft draft = *battle_page_draft(self);
    for (int back = 0; back < ROW_CELLS; back++) {
        const int cell = (draft.cursor - back + 2 * ROW_CELLS) % ROW_CELLS;
        if (draft.slots[cell] == NO_SLOT)
            continue;
        if (edit(&draft, cell))
            placing_commit(self, &draft, FALSE);
        return;
    }
}

static void rub_out(NmBattlePage *self)
{
    if (!*keys_unlaid(self)) {
        gtk_widget_activate_action(GTK_WIDGET(self), "battle.undo", NULL);
        return;
    }
    self->pending_keys[strlen(self->pending_keys) - 1] = '\0';
    battle_page_refresh(self);
}

static void take_all_back(NmBattlePage *self)
{
    const Draft *now = battle_page_draft(self);
    const Draft blank = draft_new(&now->row, &now->hand);
    placing_commit(self, &blank, FALSE);
}

static void cast(NmBattlePage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    /* Enabled for the moment, so that a row with no word is told why nothing happens. */
    gtk_widget_action_set_enabled(widget, "battle.cast", TRUE);
    gtk_widget_activate_action(widget, "battle.cast", NULL);
    battle_page_refresh(self);
}

static gboolean is_on_row(const NmBattlePage *self)
{
    return gtk_widget_get_focus_child(GTK_WIDGET(self->screen->board)) != NULL;
}

/* Keys that mean something while the focus is on the row. Elsewhere they keep their usual use. */
static gboolean press_row_key(NmBattlePage *self, guint key)
{
    switch (key) {
    case GDK_KEY_Left:
        move_cursor(self, -1);
        return TRUE;
    case GDK_KEY_Right:
    case GDK_KEY_space:
        move_cursor(self, 1);
        return TRUE;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        edit_near_cursor(self, draft_voice);
        return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        cast(self);
        return TRUE;
    default:
        return FALSE;
    }
}

static gboolean press_game_key(NmBattlePage *self, guint key)
{
    const gunichar c = gdk_keyval_to_unicode(key);
    if (c >= '1' && c < '1' + HAND_TILES)
        gtk_widget_activate_action(GTK_WIDGET(self), "battle.tile", "i", (int)c - '1');
    else if (c == '?')
        gtk_widget_activate_action(GTK_WIDGET(self), "battle.hint", NULL);
    else if (key == GDK_KEY_BackSpace)
        rub_out(self);
    else if (key == GDK_KEY_Delete)
        edit_near_cursor(self, draft_take_back);
    else if (key == GDK_KEY_Escape)
        take_all_back(self);
    else
        return is_on_row(self) && press_row_key(self, key);
    return TRUE;
}

static void commit(NmBattlePage *self, const char *text)
{
    if (!battle_page_is_ready(self))
        return;
    /* Digits, space and ? reach here as text, and from an IME in full width. */
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    if (strlen(plain) == 1 && press_game_key(self, gdk_unicode_to_keyval((guchar)*plain)))
        return;
    if (has_laid_n(self))
        match_undo(self->match);
    self->n_is_laid = FALSE;
    g_autofree char *keys = g_strconcat(self->pending_keys, text, NULL);
    g_free(self->pending_keys);
    g_autofree char *kana = romaji_to_kana(keys, &self->pending_keys);
    if (placing_type(self, kana) && g_str_equal(self->pending_keys, "n"))
        try_n(self);
}

static gboolean offer_to_input_method(NmBattlePage *self, GtkEventController *controller)
{
    return !nm_sheet_card(self->sheet) &&
           gtk_im_context_filter_keypress(self->input_method,
                                          gtk_event_controller_get_current_event(controller));
}

static gboolean key_pressed(NmBattlePage *self, guint key, G_GNUC_UNUSED guint code,
                            GdkModifierType modifiers, GtkEventController *controller)
{
    if (self->playback) {
        /* Keys that place tiles go on to the new row. Those that would confirm only skip. */
        turns_skip_playback(self);
        if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space ||
            key == GDK_KEY_Escape)
            return TRUE;
    }
    if (nm_sheet_card(self->sheet))
        return key == GDK_KEY_Escape &&
               gtk_widget_activate_action(GTK_WIDGET(self), "battle.close-card", NULL);

    /* Off the row, space presses the button that has the focus. */
    const gboolean composing = self->preedit && *self->preedit;
    if (key == GDK_KEY_space && !composing && !is_on_row(self))
        return FALSE;
    return offer_to_input_method(self, controller) ||
           (!(modifiers & COMMAND_KEYS) && press_game_key(self, key));
}

static void key_released(NmBattlePage *self, G_GNUC_UNUSED guint key, G_GNUC_UNUSED guint code,
                         G_GNUC_UNUSED GdkModifierType modifiers, GtkEventController *controller)
{
    offer_to_input_method(self, controller);
}

void keys_attach(NmBattlePage *self)
{
    GtkIMContext *method = self->input_method = gtk_im_multicontext_new();
    g_object_set(method, "input-hints", GTK_INPUT_HINT_INHIBIT_OSK | GTK_INPUT_HINT_NO_EMOJI, NULL);
    gtk_im_context_set_client_widget(method, GTK_WIDGET(self));
    g_signal_connect_swapped(method, "commit", G_CALLBACK(commit), self);
    g_signal_connect_swapped(method, "preedit-changed", G_CALLBACK(show_preedit), self);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "enter", G_CALLBACK(gtk_im_context_focus_in), method,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(gtk_im_context_focus_out), method,
                            G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
