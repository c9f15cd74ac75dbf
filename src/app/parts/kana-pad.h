/* The kana as keys, for writing with a mouse or a finger.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include <adwaita.h>

/* Its keys activate three actions of a group: "letter" with a Letter, "voice" and "erase". */
GtkWidget *kana_pad_new(const char *group);

/* Makes one that writes into an entry, which must last as long as the pad. The Tab key passes it
 * by. */
GtkWidget *kana_pad_new_for_entry(GtkEditable *entry);
