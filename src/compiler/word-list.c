#include "word-list.h"

#include "kana.h"
#include "lines.h"

char *word_name(const char *reading, const char *spelling)
{
    return g_strconcat(reading, " ", spelling, NULL);
}

char *word_name_in_row(const char *const *fields)
{
    g_autofree char *reading = kana_to_hiragana(fields[0]);
    return word_name(reading, fields[1]);
}

static gboolean take_word(const char *const *fields, gpointer list, G_GNUC_UNUSED GError **error)
{
    g_hash_table_add(list, word_name_in_row(fields));
    return TRUE;
}

GHashTable *word_list_read(const char *path, GError **error)
{
    g_autoptr(GHashTable) list = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return rows_read(path, 2, take_word, list, error) ? g_steal_pointer(&list) : NULL;
}
