#include "plaque.h"

#include "face.h"
#include "widgets.h"
#include "wording.h"

GtkWidget *nm_plaques_new(void)
{
    GtkWidget *plaques = nm_box_new(GTK_ORIENTATION_HORIZONTAL, "plaques", NULL);
    gtk_box_set_homogeneous(GTK_BOX(plaques), TRUE);
    return plaques;
}

void nm_plaques_add(GtkWidget *plaques, const char *name, gint64 value, gint64 gain)
{
    g_autofree char *gained = g_strconcat("+", number_text(gain).text, NULL);
    GtkWidget *labels[] = {nm_short_label_new(name, "caption"),
                           nm_label_new(number_text(value).text, "value"),
                           nm_label_new(gained, "gain")};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        gtk_label_set_xalign(GTK_LABEL(labels[i]), 0.5F);
    gtk_widget_set_visible(labels[2], gain > 0);
    gtk_box_append(GTK_BOX(plaques), nm_box_new(GTK_ORIENTATION_VERTICAL, "plaque", labels[0],
                                                labels[1], labels[2], NULL));
}

GtkWidget *nm_row_faces_new(const Row *row, CellSet small)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    GtkWidget *faces = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                    "halign", GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < ROW_CELLS; i++) {
        const Cell *cell = &row->at[i];
        const FaceKind kind = cell->given ? FACE_GIVEN : cell->letter ? FACE_PLACED : FACE_EMPTY;
        gtk_box_append(GTK_BOX(faces), nm_face_new(kind, cell->letter, small & CELL_BIT(i)));
        g_string_append(letters, cell->letter ? letter_text(cell->letter) : "_");
    }
    nm_set_name(faces, "%s", letters->str);
    gtk_widget_add_css_class(faces, "faces");
    return faces;
}

GtkWidget *nm_row_picture_new(const Row *row, CellSet small, const char *caption)
{
    return nm_box_new(GTK_ORIENTATION_VERTICAL, "row-picture", nm_paragraph_new(caption, "caption"),
                      nm_row_faces_new(row, small), NULL);
}

GtkWidget *nm_note_new(GtkWidget *emblem, const char *title, const char *text)
{
    GtkWidget *lines = nm_box_new(GTK_ORIENTATION_VERTICAL, NULL, nm_paragraph_new(title, "name"),
                                  nm_paragraph_new(text, "meaning"), NULL);
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    return nm_box_new(GTK_ORIENTATION_HORIZONTAL, "note", emblem, nm_stretched(lines), NULL);
}
