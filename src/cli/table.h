/* Text in aligned columns, for people. Kana and kanji count as two columns of a terminal. */
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct TextTable TextTable;

/* `alignments` has an l or an r for each column. Headings follow, ending in NULL. */
TextTable *table_new(const char *alignments, ...);
void table_free(TextTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextTable, table_free)

/* Fills the next cell, row by row. Control characters become spaces. */
void table_add(TextTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

void table_print(const TextTable *table, FILE *stream);
