#include "fight.h"

#include "draft.h"
#include "notation.h"

#include <glib/gi18n.h>

enum {
    MAX_RANK = 99
};

/* The best-known entry of a word that is fit to be an answer, or NULL. The caller owns it. */
static Entry *find_answer(const Dictionary *dictionary, const Letters *word)
{
    g_autoptr(GPtrArray) entries = dictionary_homophones(dictionary, word);
    for (guint i = 0; i < entries->len; i++)
        if (((const Entry *)entries->pdata[i])->rating == RATING_CLEAN)
            return entry_ref(entries->pdata[i]);
    return NULL;
}

/* Lays the hand's tiles so that the answer is a hit. */
static gboolean find_play(const FirstRow *first, const ScoringContext *scoring, Play *play)
{
    const Letters *word = &first->answer;
    for (int start = 0; start + word->length <= ROW_CELLS; start++) {
        Draft draft = draft_new(&first->row, &first->hand);
        /* Any tile serves on a change, so those cells choose last. */
        for (int changes = FALSE; changes <= TRUE; changes++)
            for (int i = 0; i < word->length; i++)
                if (first->row.at[start + i].changes == changes)
                    draft_write(&draft, start + i, word->at[i]);
        Judgement judged;
        judge(scoring, &first->row, &draft.play, &judged);
        *play = draft.play;
        if (judgement_find(&judged, word))
            return TRUE;
    }
    return FALSE;
}

gboolean first_row_deal(const FirstRow *first, Battle *battle, const DealSource *source)
{
    const ScoringContext scoring = {source->dictionary, TIER_ANY, battle->soft_walls};
    g_auto(Deal) deal = {first->row, first->hand};
    if (!first->answer.length || !find_play(first, &scoring, &deal.answer_play))
        return FALSE;
    deal.answer = find_answer(source->dictionary, &first->answer);
    if (!deal.answer)
        return FALSE;
    for (int slot = 0; slot < HAND_TILES; slot++)
        deal.hand.at[slot] = bag_tile(source->bag, deal.hand.at[slot].letter);

    battle->field = (Field){0};
    for (int cell = 0; cell < ROW_CELLS; cell++)
        for (Gimmick gimmick = 0; gimmick < N_GIMMICKS; gimmick++)
            if (cell_has(&deal.row.at[cell], gimmick))
                field_put(&battle->field, cell, gimmick, cell_amount(&deal.row.at[cell], gimmick),
                          1);
    return battle_set_deal(battle, source, &deal);
}

static void check_first_row(const Fight *fight, Ini *ini, const Dictionary *dictionary)
{
    const FirstRow *first = &fight->first_row;
    g_autoptr(Entry) answer = find_answer(dictionary, &first->answer);
    Play play;
    if (!answer)
        ini_fault(ini, "answer", _("the row cannot be dealt: “%s” is not a word fit for an answer"),
                  ini_string(ini, "answer"));
    else if (!find_play(first, &(ScoringContext){dictionary, TIER_ANY, fight->soft_walls}, &play))
        ini_fault(ini, "row", _("the row cannot be dealt: this hand cannot play “%s” on it"),
                  ini_string(ini, "answer"));
}

static void read_first_row(Fight *fight, Ini *ini, const WordSource *words)
{
    g_autoptr(GError) error = NULL;
    FirstRow *first = &fight->first_row;
    gboolean sound = row_parse(ini_string(ini, "row"), &first->row, &error);
    ini_take_error(ini, "row", &error);
    if (hand_parse(ini_string(ini, "hand"), &first->hand, &error) &&
        first->hand.count != HAND_TILES)
        ini_fault(ini, "hand", _("a hand has 7 tiles"));
    sound &= !error && first->hand.count == HAND_TILES;
    ini_take_error(ini, "hand", &error);
    if (!letters_fold(ini_string(ini, "answer"), &first->answer))
        ini_fault(ini, "answer", _("an answer is from 2 to 7 kana"));
    else if (sound && words)
        check_first_row(fight, ini, words->dictionary);
}

static gboolean hides_a_word(const Table *table, const Pool *pool)
{
    Rng rng = {0};
    for (guint i = 0; i < pool->candidates->len; i++) {
        const Entry *entry = g_array_index(pool->candidates, Candidate, i).entry;
        if (layout_choose(table, &entry->letters, &rng).fit != FIT_NONE)
            return TRUE;
    }
    return FALSE;
}

/* Whether an answer has room wherever the opening gimmicks of these yōkai fall. */
static gboolean leaves_room(const Yokai *const *yokai, int count, Table table, const Pool *pool)
{
    if (!count)
        return hides_a_word(&table, pool);
    const Move *move = *yokai ? (*yokai)->kind.opening : NULL;
    if (!move)
        return leaves_room(yokai + 1, count - 1, table, pool);
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        Table next = table;
        cell_put(&next.gimmicks.at[cell], move->gimmick, move->amount);
        if (move->cells & CELL_BIT(cell) && !leaves_room(yokai + 1, count - 1, next, pool))
            return FALSE;
    }
    return TRUE;
}

Fight *fight_read(const Pack *pack, Ini *ini, const char *id, const WordSource *words)
{
    Fight *fight = g_new0(Fight, 1);
    const char *names = ini_string(ini, "yokai");
    const Lineup *lineup = &fight->lineup;
    fight->id = id;
    fight->lineup = lineup_read(pack, ini, "yokai", names);
    fight->rank = ini_has(ini, "rank") ? ini_number(ini, "rank", 0, MAX_RANK) : 0;
    fight->soft_walls = ini_flag(ini, "soft-walls");
    if (strchr(names, '?'))
        ini_fault(ini, "yokai", _("an adventure names each yōkai; “?” is for Quick battle"));
    if (ini_has(ini, "row"))
        read_first_row(fight, ini, words);

    const Table bare = {.soft_walls = fight->soft_walls, .hand.count = HAND_TILES};
    for (int wave = 0; wave < lineup->n_waves; wave++) {
        for (int i = 0; i < lineup->counts[wave]; i++)
            fight->has_boss |= lineup->yokai[wave][i] && lineup->yokai[wave][i]->kind.is_boss;
        if (words && !leaves_room(lineup->yokai[wave], lineup->counts[wave], bare, words->pool))
            ini_fault(ini, "yokai",
                      _("the row cannot be dealt: wave %d's opening gimmicks leave no room for an "
                        "answer"),
                      wave + 1);
    }
    return fight;
}

const Yokai *fight_leader(const Fight *fight)
{
    return fight->lineup.yokai[fight->lineup.n_waves - 1][0];
}
