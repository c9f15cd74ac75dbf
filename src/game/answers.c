#include "answers.h"

#include "errors.h"
#include "study.h"

#include <glib/gi18n.h>

static GArray *read_notes(Game *game, GError **error)
{
    const Store *store = game_store(game, error);
    return store ? study_notes(store, error) : NULL;
}

static gboolean add_kept(Game *game, const Dictionary *dictionary, Pool *pool, GError **error)
{
    g_autoptr(GArray) notes = read_notes(game, error);
    for (guint i = 0; notes && i < notes->len; i++) {
        const StudyNote *note = &g_array_index(notes, StudyNote, i);
        g_autoptr(Entry) entry =
            note->kept ? dictionary_find(dictionary, note->reading, note->spelling) : NULL;
        if (entry)
            pool_add(pool, entry);
    }
    return notes != NULL;
}

static void add_own(const Dictionary *dictionary, const char *theme, Pool *pool)
{
    for (guint i = 0; i < dictionary->own_entries->len; i++) {
        Entry *entry = dictionary->own_entries->pdata[i];
        if (!theme || entry_has_theme(entry, theme))
            pool_add(pool, entry);
    }
}

Pool *answers_pool(Game *game, const Dictionary *dictionary, const RunOptions *options,
                   GError **error)
{
    if (options->source == SOURCE_LISTS)
        return pool_new(dictionary, options->difficulty);

    g_autoptr(Pool) pool = pool_new_study();
    if (options->source != SOURCE_KEPT)
        add_own(dictionary, options->source == SOURCE_THEME ? options->theme : NULL, pool);
    else if (!add_kept(game, dictionary, pool, error))
        return NULL;

    if (!pool->candidates->len) {
        g_set_error_literal(error, NM_ERROR, NM_ERROR_NOT_FOUND,
                            _("There is nothing to study yet: it takes a word of 2 to 7 letters"));
        return NULL;
    }
    return answers_reweigh(game, pool, error) ? g_steal_pointer(&pool) : NULL;
}

static guint hash_note(gconstpointer note)
{
    return g_str_hash(((const StudyNote *)note)->reading);
}

static gboolean equal_notes(gconstpointer first, gconstpointer second)
{
    const StudyNote *a = first;
    const StudyNote *b = second;
    return g_str_equal(a->reading, b->reading) && g_str_equal(a->spelling, b->spelling);
}

gboolean answers_reweigh(Game *game, Pool *pool, GError **error)
{
    g_autoptr(GArray) notes = read_notes(game, error);
    if (!notes)
        return FALSE;
    g_autoptr(GHashTable) known = g_hash_table_new(hash_note, equal_notes);
    for (guint i = 0; i < notes->len; i++)
        g_hash_table_add(known, &g_array_index(notes, StudyNote, i));

    for (guint i = 0; i < pool->candidates->len; i++) {
        Candidate *candidate = &g_array_index(pool->candidates, Candidate, i);
        const StudyNote key = {candidate->entry->reading, candidate->entry->spelling};
        const StudyNote *note = g_hash_table_lookup(known, &key);
        candidate_set_misses(candidate, note ? note->misses : 0);
    }
    return TRUE;
}
