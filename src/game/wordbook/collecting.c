#include "collecting.h"

#include "study.h"
#include "unlocked.h"

int collecting_count(Game *game)
{
    const Store *store = game_store(game, NULL);
    Lexicon *lexicon = game_lexicon(game, NULL);
    return store && lexicon ? unlocked_count(store, lexicon) : 0;
}

const char *collecting_censor(Game *game, const char *kana)
{
    Letters letters;
    const Dictionary *dictionary = game_dictionary(game, NULL);
    if (!kana || !dictionary || !letters_fold(kana, &letters))
        return "";
    return dictionary_hides_word(dictionary, &letters) ? "" : kana;
}

gboolean collecting_is_unlocked(Game *game, const Entry *entry)
{
    const Store *store = game_store(game, NULL);
    return store && unlocked_has(store, entry);
}

gboolean collecting_unlock(Game *game, const Entry *entry, GError **error)
{
    const Store *store = game_store(game, error);
    return store && (unlocked_has(store, entry) ||
                     unlocked_add(store, entry, g_get_real_time() / G_USEC_PER_SEC, error));
}

gboolean collecting_is_kept(Game *game, const Entry *entry)
{
    const Store *store = game_store(game, NULL);
    return store && study_is_kept(store, entry);
}

gboolean collecting_keep(Game *game, const Entry *entry, gboolean kept, GError **error)
{
    const Store *store = game_store(game, error);
    return store && study_keep(store, entry, kept, error);
}
