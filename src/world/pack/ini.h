/* One of a pack's key files. Reading never stops at a fault: each is noted with its file and line,
 * and a harmless value stands in, so that an author sees them all at once. */
#pragma once

#include <glib.h>

typedef struct Ini Ini;

/* Takes the lines, which are NULL if the file could not be read. Each text must be there in all of
 * `languages`, with the first of them unmarked; they are borrowed, and may be NULL. Faults are
 * appended to `faults` as strings. */
Ini *ini_new(const char *name, GStrv lines, GStrv languages, GPtrArray *faults);
void ini_set_languages(Ini *ini, GStrv languages);

/* Also notes each group and key that nothing asked for, as it is most likely misspelt. */
void ini_close(Ini *ini);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ini, ini_close)

/* The ids of the groups named "[kind id]", in file order. The caller owns them. */
GStrv ini_ids(const Ini *ini, const char *kind);

/* Chooses the group that keys are read from: "[kind id]", or "[kind]" if `id` is NULL. */
void ini_enter(Ini *ini, const char *kind, const char *id);

/* Enters each group "[kind id]" of some files in turn. An id, which is interned, that comes a
 * second time is a fault. */
typedef void (*IniVisitor)(Ini *ini, const char *id, gpointer data);
void ini_for_each(const GPtrArray *files, const char *kind, IniVisitor visit, gpointer data);

/* Says nothing of the current group's keys that are left unread, after a fault that explains it. */
void ini_skip(Ini *ini);

gboolean ini_has(const Ini *ini, const char *key);

/* Each of these needs its key to be there. Strings are interned; the caller owns a list. */
const char *ini_string(Ini *ini, const char *key);
const char *ini_text(Ini *ini, const char *key); /* in the player's language */
GStrv ini_list(Ini *ini, const char *key);       /* The items are separated by commas. */
int ini_number(Ini *ini, const char *key, int least, int most);
gboolean ini_flag(Ini *ini, const char *key); /* FALSE if it is not there */

/* The text in one language, or "" if it has none. */
const char *ini_text_in(Ini *ini, const char *key, const char *language);

/* Notes a fault at a key of the current group, or at the group itself if `key` is NULL. */
void ini_fault(Ini *ini, const char *key, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Notes and clears `*error`, if it is set. */
void ini_take_error(Ini *ini, const char *key, GError **error);
