#include "player.h"

#include "unlocked.h"

enum {
    KANA_IN_USE = 40,
    INVENTED_LETTERS = 5,
};

void player_unlock(Game *game, const Dictionary *dictionary, int count)
{
    const Store *store = game_store(game, NULL);
    g_autoptr(GPtrArray) entries = dictionary_entries(dictionary);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(SqlTransaction) transaction = sql_begin(store_db(store), NULL);
    for (int i = 0; i < count && entries->len; i++) {
        const guint next = g_rand_int_range(random, 0, (int)entries->len);
        unlocked_add(store, entries->pdata[next], entries->len, NULL);
        g_ptr_array_remove_index_fast(entries, next);
    }
    sql_commit(transaction, NULL);
}

GInputStream *player_invent_words(int count)
{
    GString *text = g_string_new("reading,word,meaning,themes\n");
    for (int i = 0; i < count; i++) {
        for (int letter = 0, rest = i; letter < INVENTED_LETTERS; letter++, rest /= KANA_IN_USE)
            g_string_append(text, letter_text(1 + rest % KANA_IN_USE));
        g_string_append_printf(text, ",語%d,meaning number %d,deck%d;food\n", i, i, i % 20);
    }
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return g_memory_input_stream_new_from_bytes(bytes);
}
