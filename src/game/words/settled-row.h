/* A short cut for loading many words. Nearly every stored row is as word_row_new() would leave it,
 * and seeing that is several times quicker than cleaning it again. */
#pragma once

#include "entry.h"
#include "my-words.h"

/* The row's entry, or NULL if the row may need cleaning. The caller owns it. */
Entry *settled_row_entry(const MyRow *row);
