/* Knows, by their first bytes, the files that people mistake for word lists. */
#pragma once

#include <glib.h>

/* Fails, saying what to do instead, if the bytes start such a file. */
gboolean file_signature_check(const char *bytes, gsize size, GError **error);
