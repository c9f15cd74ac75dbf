#include "kana-pad.h"

#include "letter.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum {
    COLUMNS = 10,
    ROWS = 5,
};

static GtkWidget *key_new(const char *label, const char *group, const char *name)
{
    g_autofree char *action = g_strconcat(group, ".", name, NULL);
    /* A button's own label would override any other name. */
    GtkWidget *key =
        g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(label), "action-name", action, NULL);
    nm_set_name(key, "%s", label);
    return key;
}

GtkWidget *kana_pad_new(const char *group)
{
    g_return_val_if_fail(group, NULL);
    const char *kana = "あいうえおかきくけこさしすせそたちつてとなにぬねの"
                       "はひふへほまみむめもや ゆ よらりるれろわをんー ";
    GtkGrid *pad = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    nm_add_classes(GTK_WIDGET(pad), "kana-pad repeatable");
    for (int i = 0; *kana; i++, kana = g_utf8_next_char(kana)) {
        const Letter letter = letter_from_hiragana(g_utf8_get_char(kana));
        if (!letter)
            continue;
        GtkWidget *key = key_new(letter_text(letter), group, "letter");
        gtk_actionable_set_action_target(GTK_ACTIONABLE(key), "i", letter);
        gtk_grid_attach(pad, key, i / ROWS, i % ROWS, 1, 1);
    }
    GtkWidget *voicing = key_new("か → が", group, "voice");
    nm_set_name(voicing, "%s", _("Voice the last kana"));
    gtk_grid_attach(pad, voicing, 0, ROWS, COLUMNS / 2, 1);
    gtk_grid_attach(pad, key_new(_("Rub out"), group, "erase"), COLUMNS / 2, ROWS, COLUMNS / 2, 1);
    return GTK_WIDGET(pad);
}

static void append(GtkEditable *entry, Letter letter)
{
    int end = (int)g_utf8_strlen(gtk_editable_get_text(entry), -1);
    gtk_editable_insert_text(entry, letter_text(letter), -1, &end);
    gtk_editable_set_position(entry, end);
}

static void write_letter(G_GNUC_UNUSED GSimpleAction *action, GVariant *letter, gpointer entry)
{
    append(entry, g_variant_get_int32(letter));
}

static void rub_out(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *parameter,
                    gpointer entry)
{
    const int length = (int)g_utf8_strlen(gtk_editable_get_text(entry), -1);
    gtk_editable_delete_text(entry, MAX(length - 1, 0), length);
}

static void voice(GSimpleAction *action, GVariant *parameter, gpointer entry)
{
    const char *text = gtk_editable_get_text(entry);
    const glong length = g_utf8_strlen(text, -1);
    const Letter last =
        length ? letter_from_hiragana(g_utf8_get_char(g_utf8_offset_to_pointer(text, length - 1)))
               : NO_LETTER;
    if (last) {
        rub_out(action, parameter, entry);
        append(entry, letter_next_voicing(last));
    }
}

GtkWidget *kana_pad_new_for_entry(GtkEditable *entry)
{
    g_return_val_if_fail(GTK_IS_EDITABLE(entry), NULL);
    static const GActionEntry actions[] = {
        {"letter", write_letter, "i"},
        {"voice", voice},
        {"erase", rub_out},
    };
    GtkWidget *pad = kana_pad_new("pad");
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), actions, G_N_ELEMENTS(actions), entry);
    gtk_widget_insert_action_group(pad, "pad", G_ACTION_GROUP(group));
    gtk_widget_set_can_focus(pad, FALSE);
    return pad;
}
