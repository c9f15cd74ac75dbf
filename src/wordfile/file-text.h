/* A file's bytes as UTF-8 text, or a refusal of what cannot be a word list. */
#pragma once

#include <gio/gio.h>

typedef struct {
    char *text; /* with LF for every line end and no byte-order mark */
    char *encoding;
    gboolean is_lossy; /* bytes may have been replaced; see file_text_is_garbled */
} FileText;

/* `encoding` is a name that ICU knows, or NULL to ask uchardet. The caller owns the result. */
FileText *file_text_read(GInputStream *in, const char *encoding, GCancellable *cancellable,
                         GError **error);

/* Whether a part of the text stands for bytes that mean nothing in the encoding. */
gboolean file_text_is_garbled(const FileText *file, const char *part);

void file_text_free(FileText *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FileText, file_text_free)
