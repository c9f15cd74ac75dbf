/* A card that comes up over a page. It has a heading, a body that scrolls, and buttons, and it owns
 * the widgets that it is given.
 *
 * A card with a fixed layout is a subclass with a template. That sets the properties "title" and
 * "subtitle"; its children go to the body, unless their type is "emblem" or "button".
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_CARD (nm_card_get_type())
G_DECLARE_DERIVABLE_TYPE(NmCard, nm_card, NM, CARD, GtkBox)

struct _NmCardClass {
    GtkBoxClass parent_class;
};

/* `emblem` stands beside the heading. It and `subtitle` may be NULL. */
NmCard *nm_card_new(const char *title, const char *subtitle, GtkWidget *emblem);

void nm_card_add(NmCard *self, GtkWidget *part);
void nm_card_add_caption(NmCard *self, const char *caption);

/* Adds a line with a name on the left and a value on the right. */
void nm_card_add_figure(NmCard *self, const char *name, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The last button added is the main one, and the one that takes the focus. */
void nm_card_add_button(NmCard *self, const char *label, const char *action);

/* Has a part of the body take the focus instead. */
void nm_card_set_focus(NmCard *self, GtkWidget *part);

/* Has a body that scrolls start at its end. */
void nm_card_keep_at_end(NmCard *self);
