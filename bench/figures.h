/* Named measurements with their targets, as a table or as JSON. */
#pragma once

#include <glib.h>

typedef GArray Figures;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Figures, g_array_unref)

/* The caller owns them. */
Figures *figures_new(void);

/* The strings are static; `target` may be "". */
void figures_add(Figures *figures, const char *key, double value, const char *target);

void figures_print_table(const Figures *figures);
void figures_print_json(const Figures *figures);
