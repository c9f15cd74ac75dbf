/* What an import would do: how many rows are new, known and skipped, and the lists of the new and
 * of the skipped.
 * A new widget is floating, and belongs to the parent that it is given. */
#pragma once

#include "import.h"

#include <adwaita.h>

/* It keeps what it needs of both. */
GtkWidget *import_preview_new(const WordFile *file, const Import *import);
