/* The kana as keys, for writing into an entry with a mouse or a finger. The Tab key passes it by.
 */
#pragma once

#include <adwaita.h>

/* The entry must last as long as the pad. */
GtkWidget *kana_pad_new(GtkEditable *entry);
