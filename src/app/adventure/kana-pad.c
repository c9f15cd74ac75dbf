#include "kana-pad.h"

#include "letter.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum {
    COLUMNS = 10,
    ROWS = 5,
};

static void append(GtkEditable *entry, const char *text)
{
    int end = (int)g_utf8_strlen(gtk_editable_get_text(entry), -1);
    gtk_editable_insert_text(entry, text, -1, &end);
    gtk_editable_set_position(entry, end);
}

static void write_key(GtkButton *key, GtkEditable *entry)
{
    append(entry, gtk_button_get_label(key));
}

static void rub_out(G_GNUC_UNUSED GtkButton *key, GtkEditable *entry)
{
    const int length = (int)g_utf8_strlen(gtk_editable_get_text(entry), -1);
    gtk_editable_delete_text(entry, MAX(length - 1, 0), length);
}

static void voice(GtkButton *key, GtkEditable *entry)
{
    const char *text = gtk_editable_get_text(entry);
    const glong length = g_utf8_strlen(text, -1);
    const Letter last =
        length ? letter_from_hiragana(g_utf8_get_char(g_utf8_offset_to_pointer(text, length - 1)))
               : NO_LETTER;
    if (last) {
        rub_out(key, entry);
        append(entry, letter_text(letter_next_voicing(last)));
    }
}

static GtkWidget *key_new(const char *label, void (*press)(GtkButton *, GtkEditable *),
                          GtkEditable *entry)
{
    GtkWidget *key = gtk_button_new_with_label(label);
    g_signal_connect(key, "clicked", G_CALLBACK(press), entry);
    return key;
}

GtkWidget *kana_pad_new(GtkEditable *entry)
{
    const char *kana = "あいうえおかきくけこさしすせそたちつてとなにぬねの"
                       "はひふへほまみむめもや ゆ よらりるれろわをんー ";
    GtkGrid *pad =
        g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "can-focus", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(pad), "kana-pad");
    for (int i = 0; *kana; i++, kana = g_utf8_next_char(kana)) {
        g_autofree char *label = g_utf8_substring(kana, 0, 1);
        if (*kana != ' ')
            gtk_grid_attach(pad, key_new(label, write_key, entry), i / ROWS, i % ROWS, 1, 1);
    }
    GtkWidget *voicing = key_new("か → が", voice, entry);
    nm_set_name(voicing, "%s", _("Voice the last kana"));
    gtk_grid_attach(pad, voicing, 0, ROWS, COLUMNS / 2, 1);
    gtk_grid_attach(pad, key_new(_("Rub out"), rub_out, entry), COLUMNS / 2, ROWS, COLUMNS / 2, 1);
    return GTK_WIDGET(pad);
}
