/* The card of a door that asks for a word. It sends the player's word to the dungeon's page, and
 * gives hints by itself.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "dungeon.h"
#include "stage-page.h"

#define NM_TYPE_DOOR_CARD (nm_door_card_get_type())
G_DECLARE_FINAL_TYPE(NmDoorCard, nm_door_card, NM, DOOR_CARD, NmCard)

/* The card borrows the door, and must be opened on `page`. */
NmCard *nm_door_card_new(NmStagePage *page, const Thing *door);

/* Says why the door stays shut. */
void nm_door_card_refuse(NmDoorCard *self, Refusal refusal);
