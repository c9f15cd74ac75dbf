#include "preview.h"

#include "unlocked.h"

static Entry *choose_entry(const Battle *battle, const ScoringContext *scoring, const Letters *word,
                           HomophoneRule rule, const GPtrArray *chosen)
{
    for (guint i = chosen->len; i-- > 0;)
        if (letters_equal(word, &((const Entry *)chosen->pdata[i])->letters))
            return entry_ref(chosen->pdata[i]);
    if (letters_equal(word, &scoring->answer))
        return entry_ref(battle->deal.answer);

    /* Seeded by the turn and the word, so that it stays the same from the preview to the cast. */
    guint64 seed = battle->flavour + battle->dealer.rng.state;
    for (int i = 0; i < word->length; i++)
        seed = rng_new(seed, word->at[i]).state;
    return homophone_choose(scoring, word, rule, &(Rng){seed});
}

void preview_init(Preview *preview, const Battle *battle, const ScoringContext *scoring,
                  const Play *play, HomophoneRule rule, const GPtrArray *chosen, const Store *store)
{
    const Judgement *judged = &preview->judged;
    judge(scoring, &battle->deal.row, play, &preview->judged);
    for (int i = 0; i < judged->n_hits; i++) {
        const Hit *hit = &judged->hits[i];
        preview->entries[i] = choose_entry(battle, scoring, &hit->letters, rule, chosen);
        preview->is_new[i] = judgement_find(judged, &hit->letters) == hit &&
                             !unlocked_has(store, preview->entries[i]);
    }
}

Preview preview_copy(const Preview *preview)
{
    for (int i = 0; i < preview->judged.n_hits; i++)
        entry_ref(preview->entries[i]);
    return *preview;
}

void preview_clear(Preview *preview)
{
    while (preview->judged.n_hits)
        entry_unref(preview->entries[--preview->judged.n_hits]);
}

CellSet small_cells(const Entry *entry, int start)
{
    CellSet cells = 0;
    const char *kana = entry->reading;
    for (int i = 0; i < entry->letters.length; i++, kana = g_utf8_next_char(kana)) {
        const char *small = letter_small_text(entry->letters.at[i]);
        if (small && g_str_has_prefix(kana, small))
            cells |= CELL_BIT(start + i);
    }
    return cells;
}

/* Longer words have the last say. */
static CellSet small_cells_of_hits(const Judgement *judged, Entry *const *entries, CellSet cells)
{
    for (int length = WORD_MIN_LETTERS; length <= WORD_MAX_LETTERS; length++) {
        for (int i = judged->n_hits - 1; i >= 0; i--) {
            const Hit *hit = &judged->hits[i];
            if (hit->letters.length == length)
                cells =
                    (cells & ~cell_span(hit->start, length)) | small_cells(entries[i], hit->start);
        }
    }
    return cells;
}

CellSet preview_small_cells(const Preview *preview, CellSet rest)
{
    return small_cells_of_hits(&preview->judged, preview->entries, rest);
}

CellSet par_small_cells(const Dictionary *dictionary, const Judgement *par)
{
    const ScoringContext common = {dictionary, TIER_COMMON};
    g_autoptr(GPtrArray) entries = entry_array_new();
    for (int i = 0; i < par->n_hits; i++)
        g_ptr_array_add(entries,
                        homophone_choose(&common, &par->hits[i].letters, HOMOPHONE_FIRST, NULL));
    return small_cells_of_hits(par, (Entry **)entries->pdata, 0);
}
