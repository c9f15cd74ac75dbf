/* nanamoji-compiler: builds the lexicon from its sources while the game is built. */
#include "draft.h"
#include "lexicon.h"
#include "lines.h"

#include <locale.h>
#include <stdlib.h>

static gboolean take_line(char *text, gpointer drafts, G_GNUC_UNUSED GError **error)
{
    g_autoptr(EdictLine) line = edict_line_parse(text);
    if (!line || !edict_line_is_playable(line))
        return TRUE;
    const gboolean unfit = edict_line_sense(line, 0)->tags.flags & (TAG_OFFENSIVE | TAG_SENSITIVE);
    for (guint i = line->senses->len; i-- > 0;)
        if (edict_line_sense(line, i)->tags.flags & (TAG_OFFENSIVE | TAG_SENSITIVE))
            g_array_remove_index(line->senses, i);
    if (!line->senses->len)
        return TRUE;
    Draft *draft = draft_new(g_steal_pointer(&line));
    draft->entry->unfit = unfit;
    if (unfit)
        draft->entry->tier = TIER_ANY;
    g_ptr_array_add(drafts, draft);
    return TRUE;
}

static int compare_drafts(gconstpointer first, gconstpointer second)
{
    const Entry *a = (*(const Draft *const *)first)->entry;
    const Entry *b = (*(const Draft *const *)second)->entry;
    if (a->tier != b->tier)
        return (int)b->tier - (int)a->tier;
    return (int)(g_utf8_strlen(a->spelling, -1) - g_utf8_strlen(b->spelling, -1));
}

static gboolean compile(const char *edict, const char *output, GError **error)
{
    g_autoptr(GPtrArray) drafts = g_ptr_array_new_with_free_func((GDestroyNotify)draft_free);
    if (!lines_read(edict, "EUC-JP", take_line, drafts, error))
        return FALSE;
    g_ptr_array_sort(drafts, compare_drafts);
    g_autoptr(GPtrArray) entries = drafts_merge(drafts);
    return lexicon_write(output, entries, error);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");
    if (argc != 3) {
        g_printerr("Usage: nanamoji-compiler EDICT OUTPUT-FOLDER\n");
        return EXIT_FAILURE;
    }
    g_autoptr(GError) error = NULL;
    if (!compile(argv[1], argv[2], &error)) {
        g_printerr("nanamoji-compiler: %s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
