/* The apostrophe that stops a spreadsheet from running a cell as a formula. Text that looks
 * guarded already gets one more, so that taking one off always gives the text back. */
#pragma once

#include <glib.h>

/* The text, behind an apostrophe if it needs one. The caller owns the string. */
char *formula_guard_add(const char *text);

/* The part of `cell` after its guard; all of it if it has none. */
const char *formula_guard_skip(const char *cell);
