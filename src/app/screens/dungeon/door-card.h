/* The card of a door that asks for a word. Its buttons activate dungeon.say and dungeon.hint. */
#pragma once

#include "card.h"
#include "dungeon.h"

typedef struct {
    NmCard *card; /* which owns the other widgets */
    GtkEditable *entry;
    GtkLabel *remark;
    const Thing *door;
    int hints; /* taken so far */
} DoorCard;

DoorCard door_card_new(const Thing *door);

/* Says why the door stays shut. */
void door_card_refuse(const DoorCard *self, Refusal refusal);

/* Gives the clue to a word that opens the door, and the next time that word. */
void door_card_hint(DoorCard *self, const Pool *pool);
