#include "homophone.h"

static gboolean meets_a_weakness(const Terms *terms, const Entry *entry)
{
    for (int target = 0; target < terms->n_targets; target++)
        for (int i = 0; i < terms->targets[target]->count; i++)
            if (weakness_is_theme_of(&terms->targets[target]->at[i], entry))
                return TRUE;
    return FALSE;
}

static int preference(const Terms *terms, const Entry *entry, HomophoneRule rule)
{
    if (meets_a_weakness(terms, entry))
        return 2;
    return rule == HOMOPHONE_RANDOM && !entry->themes && !entry->own_themes;
}

Entry *homophone_choose(const Terms *terms, const Letters *word, HomophoneRule rule, Rng *rng)
{
    g_autoptr(GPtrArray) entries = dictionary_homophones(terms->dictionary, word);
    Entry *chosen = NULL;
    int best = -1;
    int equals = 0;

    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entries->pdata[i];
        const int rank = preference(terms, entry, rule);
        /* Chance never picks a grim or adult entry. */
        if (entry->tier < terms->vocabulary || rank < best ||
            (entry->rating != RATING_CLEAN && chosen && !meets_a_weakness(terms, entry)))
            continue;
        equals = rank > best ? 1 : equals + 1;
        best = rank;
        if (equals == 1 || (rule != HOMOPHONE_FIRST && rng_one_in(rng, equals)))
            chosen = entry;
    }
    return entry_ref(chosen);
}
