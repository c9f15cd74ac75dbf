#include "editors.h"

#include "widgets.h"
#include "window.h"

#include <glib/gi18n.h>

/* A column of the table a line. + is the key that voices, and - the one that erases. */
#define KEYS                                                                                       \
    "あいうえお"                                                                              \
    "かきくけこ"                                                                              \
    "さしすせそ"                                                                              \
    "たちつてと"                                                                              \
    "なにぬねの"                                                                              \
    "はひふへほ"                                                                              \
    "まみむめも"                                                                              \
    "や+ゆ-よ"                                                                                  \
    "らりるれろ"                                                                              \
    "わをんー"

#define IN_LINE "in-line"

enum {
    KEYS_IN_COLUMN = 5
};

NmCard *editor_card_new(const char *title, const char *subtitle, const GActionEntry *actions,
                        int n_actions, gpointer state)
{
    NmCard *card = nm_card_new(title, subtitle, NULL);
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, n_actions, state);
    gtk_widget_insert_action_group(GTK_WIDGET(card), "editor", G_ACTION_GROUP(group));
    gtk_widget_add_css_class(GTK_WIDGET(card), "editor");
    g_object_set_data_full(G_OBJECT(card), "editor", state, g_free);
    return card;
}

GtkWidget *editor_card_finish(NmCard *card)
{
    nm_card_add_button(card, _("Done"), "win.close-card");
    return GTK_WIDGET(card);
}

void editor_tell(NmCard *card)
{
    gtk_widget_activate_action(GTK_WIDGET(nm_window_page(nm_window_of(card))), "practice.edited",
                               NULL);
}

static GtkWidget *key_new(gunichar key)
{
    const Letter letter = letter_from_hiragana(key);
    const gboolean voices = key == '+';
    GtkWidget *face = letter   ? nm_label_new(letter_text(letter), NULL)
                      : voices ? nm_label_new("゛゜", NULL)
                               : gtk_image_new_from_icon_name("nm-clear-symbolic");
    gtk_widget_set_halign(face, GTK_ALIGN_CENTER);
    if (letter) {
        GtkWidget *button = nm_action_button_new(face, "key", "editor.letter", letter);
        nm_set_name(button, "%s", letter_text(letter));
        return button;
    }
    const char *name = voices ? _("Voice") : _("Erase");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", face, "tooltip-text", name,
                                     "action-name", voices ? "editor.voice" : "editor.erase", NULL);
    nm_add_classes(button, "key tool");
    nm_set_name(button, "%s", name);
    return button;
}

GtkWidget *kana_pad_new(void)
{
    GtkWidget *pad = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(pad, "kana-pad");
    int place = 0;
    for (const char *key = KEYS; *key; key = g_utf8_next_char(key), place++)
        gtk_grid_attach(GTK_GRID(pad), key_new(g_utf8_get_char(key)), place / KEYS_IN_COLUMN,
                        place % KEYS_IN_COLUMN, 1, 1);
    return pad;
}

GtkWidget *flow_new(int in_line)
{
    GtkWidget *flow = gtk_grid_new();
    gtk_widget_add_css_class(flow, "flow");
    g_object_set_data(G_OBJECT(flow), IN_LINE, GINT_TO_POINTER(in_line));
    return flow;
}

void flow_append(GtkWidget *flow, GtkWidget *child)
{
    const int in_line = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(flow), IN_LINE));
    int place = 0;
    for (GtkWidget *each = gtk_widget_get_first_child(flow); each;
         each = gtk_widget_get_next_sibling(each))
        place++;
    gtk_grid_attach(GTK_GRID(flow), child, place % in_line, place / in_line, 1, 1);
}
