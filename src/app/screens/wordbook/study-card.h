/* The card on which a Study begins, or the one in progress is taken up again.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "card.h"

#define NM_TYPE_STUDY_CARD (nm_study_card_get_type())
G_DECLARE_FINAL_TYPE(NmStudyCard, nm_study_card, NM, STUDY_CARD, NmCard)

/* Fails if the player's words cannot be read. */
GtkWidget *nm_study_card_new(GError **error);
