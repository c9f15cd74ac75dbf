/* Things to put on a card: figures on plaques, a picture of a row, and notes. */
#pragma once

#include "row.h"

#include <adwaita.h>

/* An empty line of plaques. A plaque shows its `gain` if there is one. */
GtkWidget *nm_plaques_new(void);
void nm_plaques_add(GtkWidget *plaques, const char *name, gint64 value, gint64 gain);

/* The letters of a row, with those in `small` drawn small; and the same under a caption. */
GtkWidget *nm_row_faces_new(const Row *row, CellSet small);
GtkWidget *nm_row_picture_new(const Row *row, CellSet small, const char *caption);

/* A title and a sentence beside an emblem. */
GtkWidget *nm_note_new(GtkWidget *emblem, const char *title, const char *text);
