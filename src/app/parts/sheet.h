/* A card that comes up over a page, dimming it and taking its input until it is closed. */
#pragma once

#include <adwaita.h>

#define NM_TYPE_SHEET (nm_sheet_get_type())
G_DECLARE_FINAL_TYPE(NmSheet, nm_sheet, NM, SHEET, AdwBin)

/* Shows `card` in place of any other, and gives it the focus. The sheet's siblings are covered. */
void nm_sheet_open(NmSheet *self, GtkWidget *card);
void nm_sheet_close(NmSheet *self);

/* The card that is up, or NULL. */
GtkWidget *nm_sheet_card(NmSheet *self);
