/* The benchmark's sections. Each prints a Markdown table; docs/figures.md has their methods. */
#pragma once

#include "run.h"

typedef struct {
    Dictionary *dictionary;
    Circuit *circuit;
    Pool *pools[N_DIFFICULTIES];
    int runs; /* for each bot and difficulty */
    gboolean json;
} Bench;

void bench_gimmicks(const Bench *bench);
void bench_runs(const Bench *bench);
void bench_speed(const Bench *bench);
