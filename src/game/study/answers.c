#include "answers.h"

#include "errors.h"
#include "study.h"

#include <glib/gi18n.h>

static GArray *read_notes(Game *game, GError **error)
{
    const Store *store = NULL;
    if (!game_store_if_any(game, &store, error))
        return NULL;
    return store ? study_notes(store, error) : g_array_new(FALSE, FALSE, sizeof(StudyNote));
}

static GPtrArray *kept_entries(Game *game, const Dictionary *dictionary, GError **error)
{
    g_autoptr(GArray) notes = read_notes(game, error);
    if (!notes)
        return NULL;
    GPtrArray *entries = entry_array_new();
    g_autoptr(GHashTable) taken =
        g_hash_table_new_full(entry_hash, entry_equal, (GDestroyNotify)entry_unref, NULL);
    for (guint i = 0; i < notes->len; i++) {
        const StudyNote *note = &g_array_index(notes, StudyNote, i);
        Entry *entry =
            note->kept ? dictionary_find(dictionary, note->reading, note->spelling) : NULL;
        if (entry && g_hash_table_add(taken, entry))
            g_ptr_array_add(entries, entry_ref(entry));
    }
    return entries;
}

GPtrArray *answers_to_study(Game *game, const Dictionary *dictionary, const RunOptions *options,
                            GError **error)
{
    if (options->source == SOURCE_KEPT)
        return kept_entries(game, dictionary, error);
    GPtrArray *entries = entry_array_new();
    for (guint i = 0; i < dictionary->own_entries->len; i++) {
        Entry *entry = dictionary->own_entries->pdata[i];
        if (options->source == SOURCE_MINE || entry_has_theme(entry, options->theme))
            g_ptr_array_add(entries, entry_ref(entry));
    }
    return entries;
}

GStrv answers_themes_to_study(const Dictionary *dictionary)
{
    ThemeSet built_in = 0;
    for (guint i = 0; i < dictionary->own_entries->len; i++)
        built_in |= ((const Entry *)dictionary->own_entries->pdata[i])->themes;
    g_auto(GStrv) own = entries_own_themes(dictionary->own_entries);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    g_strv_builder_addv(ids, (const char **)own);
    for (Theme theme = 0; theme < N_THEMES; theme++)
        if (built_in & THEME_BIT(theme))
            g_strv_builder_add(ids, theme_id(theme));
    return g_strv_builder_end(ids);
}

Obstacle answer_obstacle(const Entry *entry)
{
    if (!entry->letters.length)
        return g_utf8_strlen(entry->reading, -1) < WORD_MIN_LETTERS ? OBSTACLE_SHORT
                                                                    : OBSTACLE_LONG;
    return entry->rating == RATING_CLEAN ? OBSTACLE_NONE : OBSTACLE_RATING;
}

const char *obstacle_describe(Obstacle obstacle)
{
    static const char *const texts[] = {
        [OBSTACLE_SHORT] = N_("Too short for a row: a word takes 2 to 7 letters"),
        [OBSTACLE_LONG] = N_("Too long for a row: a word takes 2 to 7 letters"),
        [OBSTACLE_RATING] = N_("It can be played, but is never dealt as an answer"),
    };
    return obstacle == OBSTACLE_NONE ? "" : _(texts[obstacle]);
}

Pool *answers_pool(Game *game, const Dictionary *dictionary, const RunOptions *options,
                   GError **error)
{
    if (options->source == SOURCE_LISTS) {
        g_autoptr(Pool) listed = pool_new(dictionary, options->difficulty);
        if (listed->candidates->len)
            return g_steal_pointer(&listed);
        g_set_error_literal(error, NM_ERROR, NM_ERROR_DAMAGED,
                            _("The dictionary has no words for this difficulty; build it again"));
        return NULL;
    }

    g_autoptr(GPtrArray) entries = answers_to_study(game, dictionary, options, error);
    if (!entries)
        return NULL;
    g_autoptr(Pool) pool = pool_new_study();
    for (guint i = 0; i < entries->len; i++)
        pool_add(pool, entries->pdata[i]);
    if (!pool->candidates->len) {
        g_set_error_literal(error, NM_ERROR, NM_ERROR_NOT_FOUND,
                            _("There is nothing to study yet: add a word of 2 to 7 letters"));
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
        int misses = 0;
        for (guint each = 0; each < entry_count_names(candidate->entry); each++) {
            const Name name = entry_name(candidate->entry, each);
            const StudyNote *note =
                g_hash_table_lookup(known, &(StudyNote){name.reading, name.spelling});
            misses = MAX(misses, note ? note->misses : 0);
        }
        candidate_set_misses(candidate, misses);
    }
    return TRUE;
}

static void count(StudyList *list, const Entry *entry)
{
    if (answer_obstacle(entry) == OBSTACLE_NONE)
        list->ready++;
    else
        list->left_out++;
}

static gboolean add_list(GArray *lists, Game *game, const Dictionary *dictionary,
                         AnswerSource source, GError **error)
{
    g_autoptr(GPtrArray) entries =
        answers_to_study(game, dictionary, &(RunOptions){.source = source}, error);
    StudyList list = {source};
    for (guint i = 0; entries && i < entries->len; i++)
        count(&list, entries->pdata[i]);
    g_array_append_val(lists, list);
    return entries != NULL;
}

/* The themes are counted in one pass over the words, since a deck can have thousands of themes. */
static void add_themes(GArray *lists, const Dictionary *dictionary)
{
    g_auto(GStrv) themes = answers_themes_to_study(dictionary);
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    for (GStrv id = themes; *id; id++) {
        const StudyList list = {SOURCE_THEME, g_intern_string(*id)};
        g_hash_table_insert(places, *id, GUINT_TO_POINTER(lists->len));
        g_array_append_val(lists, list);
    }
    for (guint i = 0; i < dictionary->own_entries->len; i++) {
        const Entry *entry = dictionary->own_entries->pdata[i];
        g_auto(GStrv) ids = entry_theme_ids(entry);
        for (GStrv id = ids; *id; id++)
            count(&g_array_index(lists, StudyList,
                                 GPOINTER_TO_UINT(g_hash_table_lookup(places, *id))),
                  entry);
    }
}

GArray *study_lists(Game *game, GError **error)
{
    const OwnWords *words = game_own_words(game, error);
    g_autoptr(GArray) lists = g_array_new(FALSE, FALSE, sizeof(StudyList));
    if (!words || !add_list(lists, game, words->dictionary, SOURCE_MINE, error) ||
        !add_list(lists, game, words->dictionary, SOURCE_KEPT, error))
        return NULL;
    add_themes(lists, words->dictionary);
    return g_steal_pointer(&lists);
}
