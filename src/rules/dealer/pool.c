#include "pool.h"

enum {
    MISSED_REST = 3,
    WEIGHT_PER_MISS = 8,
    MAX_MISSES = 4,
};

static void candidate_clear(gpointer data)
{
    entry_unref(((Candidate *)data)->entry);
}

static Pool *pool_like(Pool model)
{
    model.candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
    g_array_set_clear_func(model.candidates, candidate_clear);
    return g_memdup2(&model, sizeof model);
}

Pool *pool_new(const Dictionary *dictionary, Difficulty difficulty)
{
    const DifficultyRules *rules = difficulty_rules(difficulty);
    Pool *pool =
        pool_like((Pool){.min_letters = rules->min_letters, .max_letters = rules->max_letters});
    g_autoptr(GPtrArray) listed = lexicon_entries(dictionary->lexicon, rules->answer_tier);
    for (guint i = 0; i < listed->len; i++)
        if (!dictionary_replaces(dictionary, listed->pdata[i]))
            pool_add(pool, listed->pdata[i]);
    /* With nothing to come between them, the player's words cannot be rationed. */
    pool->is_study = !pool->candidates->len;
    for (guint i = 0; i < dictionary->own_entries->len; i++)
        pool_add(pool, dictionary->own_entries->pdata[i]);
    return pool;
}

Pool *pool_new_study(void)
{
    return pool_like(
        (Pool){.min_letters = WORD_MIN_LETTERS, .max_letters = WORD_MAX_LETTERS, .is_study = TRUE});
}

void pool_add(Pool *pool, Entry *entry)
{
    if (entry->rating != RATING_CLEAN || !entry->letters.length)
        return;
    Candidate candidate = {entry_ref(entry)};
    candidate_set_misses(&candidate, 0);
    g_array_append_val(pool->candidates, candidate);
}

void candidate_set_misses(Candidate *candidate, int misses)
{
    candidate->weight = 1 + WEIGHT_PER_MISS * CLAMP(misses, 0, MAX_MISSES);
    candidate->rest = misses > 0 ? MISSED_REST : ANSWER_REST;
}

void pool_free(Pool *pool)
{
    g_array_unref(pool->candidates);
    g_free(pool);
}
