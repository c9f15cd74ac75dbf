/* The text of one field, rid of what editors and the clipboard leave in it. */
#pragma once

#include <glib.h>

/* Trimmed NFC with LF for line ends and no other control character but tab. NULL gives "", and
 * bytes that are not UTF-8 become U+FFFD. Cleaning twice changes nothing. The caller owns it. */
char *field_text_clean(const char *text);

/* Removes spaces of every kind from both ends of UTF-8 text, in place. Returns `text`. */
char *field_text_trim(char *text);

/* Whether UTF-8 text stacks more marks on one letter than any language does. Normalising takes the
 * square of their number. */
gboolean field_text_has_pile_of_marks(const char *text);
