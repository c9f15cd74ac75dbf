/* Measurements, and the figures drawn from them. */
#pragma once

#include <glib.h>

typedef GArray Samples;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Samples, g_array_unref)

/* The caller owns them. */
Samples *samples_new(void);
void samples_add(Samples *samples, double value);

/* The value that `percent` of them do not exceed; 0 if there are none. It sorts them. */
double samples_percentile(Samples *samples, int percent);

/* Prints a cell of a table: the median, and from the 10th to the 90th percentile. */
void samples_print_spread(Samples *samples);

/* The processor time that this thread has used, which other programs do not add to. */
double cpu_ms(void);
