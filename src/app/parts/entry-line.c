#include "entry-line.h"

#include "widgets.h"
#include "wording.h"

GtkWidget *nm_entry_line_new(const Entry *entry, gboolean one_line)
{
    g_autofree char *gist = entry_gist(entry);
    GtkWidget *kanji = nm_short_label_new(NULL, "kanji");
    GtkWidget *meaning = nm_short_label_new(gist, "meaning");
    GtkWidget *reading = entry->letters.length ? nm_label_new(entry_kana(entry), "reading")
                                               : nm_short_label_new(entry_kana(entry), "reading");
    GtkWidget *written = nm_box_new(GTK_ORIENTATION_HORIZONTAL, "written", reading, kanji, NULL);
    nm_set_text_or_hide(kanji, entry_kanji(entry));
    if (one_line)
        gtk_label_set_max_width_chars(GTK_LABEL(nm_stretched(meaning)), 1);

    GtkWidget *line = nm_box_new(one_line ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                                 "entry-line", written, meaning, NULL);
    gtk_widget_set_valign(line, GTK_ALIGN_CENTER);
    return nm_stretched(line);
}

GString *describe_entry(const Entry *entry)
{
    g_autofree char *gist = entry_gist(entry);
    GString *text = g_string_new(entry_kana(entry));
    append_clause(text, "%s", entry_kanji(entry));
    append_clause(text, "%s", gist);
    return text;
}
