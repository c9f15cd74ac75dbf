/* A pack's text files as people really save them, and the faults found in them. */
#pragma once

#include <glib.h>

/* Appends "file:line: message" to an array of strings. */
void faults_add(GPtrArray *faults, const char *file, int line, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The lines of a file, whatever ends them and with no BOM; or NULL, with a fault, if it is not
 * UTF-8. The caller owns them. */
GStrv text_lines(const char *file, GBytes *bytes, GPtrArray *faults);

/* These remove spaces, full-width ones too, in place: the first from both ends and the second from
 * the end. */
char *text_strip(char *text);
char *text_chomp(char *text);

/* The one of some languages that the player reads best, or else the first. */
const char *text_language(GStrv languages);

/* Splits a text at its spaces. The caller owns the words. */
GStrv text_words(const char *text);
