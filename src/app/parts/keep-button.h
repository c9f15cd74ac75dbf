/* The toggle that keeps a word for study. */
#pragma once

#include "entry.h"

#include <adwaita.h>

GtkWidget *nm_keep_button_new(Entry *entry);
