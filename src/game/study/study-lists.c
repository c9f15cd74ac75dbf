#include "study-lists.h"

#include "answers.h"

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

/* In one pass over the words, since a deck can have thousands of themes. */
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
