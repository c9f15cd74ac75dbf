#include "samples.h"

#include <stdio.h>
#include <time.h>

Samples *samples_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

void samples_add(Samples *samples, double value)
{
    g_array_append_val(samples, value);
}

static int compare_values(gconstpointer first, gconstpointer second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double samples_percentile(Samples *samples, int percent)
{
    if (!samples->len)
        return 0;
    g_array_sort(samples, compare_values);
    return g_array_index(samples, double, ((samples->len - 1) * percent + 50) / 100);
}

void samples_print_spread(Samples *samples)
{
    if (samples->len)
        printf(" %.0f (%.0f–%.0f)", samples_percentile(samples, 50),
               samples_percentile(samples, 10), samples_percentile(samples, 90));
    printf(" |");
}

double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
