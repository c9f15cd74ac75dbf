/* The card that takes a file in: it reads it, shows what would be added and what skipped, and on
 * the player's word imports it. Closing the card stops whatever it is doing.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_IMPORT_CARD (nm_import_card_get_type())
G_DECLARE_FINAL_TYPE(NmImportCard, nm_import_card, NM, IMPORT_CARD, AdwBin)

GtkWidget *nm_import_card_new(GFile *file);
