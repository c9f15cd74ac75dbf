/* A letter on a stone, a paper tile or a spirit, drawn to the widget's width.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "art.h"
#include "letter.h"

#include <adwaita.h>

typedef enum {
    FACE_EMPTY, /* a hollow; any letter in it is a faint one */
    FACE_GIVEN,
    FACE_PLACED,
    FACE_SPIRIT,
    FACE_ASLEEP, /* the outline that a spirit leaves in the hand */
} FaceKind;

#define NM_TYPE_FACE (nm_face_get_type())
G_DECLARE_FINAL_TYPE(NmFace, nm_face, NM, FACE, GtkWidget)

GtkWidget *nm_face_new(FaceKind kind, Letter letter, gboolean small);
void nm_face_set(NmFace *self, FaceKind kind, Letter letter, gboolean small);

/* A spirit's colour follows from its letter, unless it is given another number after that. */
void nm_face_set_colour(NmFace *self, int colour);

/* Sets the small picture that a spirit or a placed tile wears. It may be NULL. */
void nm_face_set_emblem(NmFace *self, Art *emblem);

/* Returns how tall a face is at a width. */
int face_height(FaceKind kind, int width);
