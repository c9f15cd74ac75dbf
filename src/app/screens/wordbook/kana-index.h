/* The gojūon index down the Wordbook's side: a button for each row of the table, which activates
 * filter.row, over a bar of how much of that row has been collected. */
#pragma once

#include "selection.h"

#include <adwaita.h>

#define NM_TYPE_KANA_INDEX (nm_kana_index_get_type())
G_DECLARE_FINAL_TYPE(NmKanaIndex, nm_kana_index, NM, KANA_INDEX, GtkBox)

void nm_kana_index_show(NmKanaIndex *self, const Selection *selection);
