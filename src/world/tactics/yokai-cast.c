#include "yokai-cast.h"

#include "homophone.h"

static ScoringContext scoring_for(const Dictionary *dictionary, Tier vocabulary)
{
    static const Weaknesses none = {0};
    return (ScoringContext){dictionary, vocabulary, .targets = {&none}, .n_targets = 1};
}

YokaiCast yokai_cast(const Fighter *caster, Tier vocabulary, const WordSource *words, Rng *rng)
{
    const ScoringContext scoring = scoring_for(words->dictionary, TIER_ANY);
    const Bag bag = bag_new(words->dictionary);
    Dealer dealer = {.rng = rng_new(rng_next(rng), 0)};
    const Deal deal =
        dealer_deal(&dealer, &scoring, words->pool, &bag, &(Table){.hand.count = HAND_TILES});
    g_auto(Round) round = round_new(deal, &scoring, DIFFICULTY_NORMAL);

    Side side = {*caster, deal.hand, PLAYED_BY_SOLVER, vocabulary};
    const Play play = side_choose_play(&side, &round, words->dictionary);
    Judgement judged;
    side_cast(&side, &round, words->dictionary, &play, &judged);

    YokaiCast cast = {.combo = judged.combo, .vocabulary = vocabulary, .power = judged.total};
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        cast.letters[cell] = judged.row.at[cell].letter;
        cast.given |= deal.row.at[cell].given ? CELL_BIT(cell) : 0;
    }
    for (const Hit *hit = judged.hits; hit < judged.hits + judged.n_hits; hit++) {
        if (hit->letters.length > cast.length) {
            cast.start = hit->start;
            cast.length = hit->letters.length;
        }
    }
    return cast;
}

Entry *yokai_cast_entry(const YokaiCast *cast, const Dictionary *dictionary)
{
    const ScoringContext scoring = scoring_for(dictionary, cast->vocabulary);
    const Letters word = letters_slice(cast->letters + cast->start, cast->length);
    /* It may have been one of the player's words, which has been removed since. */
    if (dictionary_lookup(dictionary, &word).tier < cast->vocabulary)
        return NULL;
    return homophone_choose(&scoring, &word, HOMOPHONE_FIRST, NULL);
}

void archive_yokai_cast(Archive *archive, YokaiCast *cast)
{
    archive_section(archive, "cast");
    archive_letters(archive, "letters", cast->letters, ROW_CELLS);
    cast->given = archive_value(archive, "given", cast->given, 0, cell_span(0, ROW_CELLS));
    archive_int(archive, "start", &cast->start, 0, ROW_CELLS - 1);
    archive_int(archive, "length", &cast->length, 0, ROW_CELLS - cast->start);
    archive_int(archive, "combo", &cast->combo, 0, MAX_HITS);
    cast->vocabulary =
        archive_value(archive, "vocabulary", cast->vocabulary, TIER_COMMON, TIER_BEGINNER);
    archive_int64(archive, "power", &cast->power, 0, G_MAXINT);
    archive_int64(archive, "damage", &cast->damage, 0, G_MAXINT64);
}
