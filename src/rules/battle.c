#include "battle.h"

#include "draft.h"
#include "solver.h"

#include <string.h>

typedef enum {
    STREAM_DEALER = 1,
    STREAM_DICE,
    STREAM_FLAVOUR,
} Stream;

Battle battle_new(const Fighter *hero, Difficulty difficulty, guint64 seed)
{
    return (Battle){
        .hero = *hero,
        .difficulty = difficulty,
        .favours_answer = difficulty_rules(difficulty)->guides,
        .deal.hand.count = HAND_TILES,
        .dealer.rng = rng_new(seed, STREAM_DEALER),
        .dice = rng_new(seed, STREAM_DICE),
        .flavour = rng_new(seed, STREAM_FLAVOUR).state,
    };
}

Battle battle_copy(const Battle *battle)
{
    if (battle->deal.answer)
        entry_ref(battle->deal.answer);
    return *battle;
}

void battle_clear(Battle *battle)
{
    deal_clear(&battle->deal);
}

static void report(GArray *events, EventKind kind, int enemy, int place, gint64 amount)
{
    const Event event = {kind, enemy, place, amount};
    if (events)
        g_array_append_val(events, event);
}

static int most_wounded(const Wave *wave, int healer)
{
    int found = healer;
    for (int i = 0; i < wave->count; i++) {
        const Fighter *each = &wave->at[i].fighter;
        const Fighter *worst = &wave->at[found].fighter;
        if (enemy_stands(&wave->at[i]) && each->stats.hp - each->hp > worst->stats.hp - worst->hp)
            found = i;
    }
    return found;
}

static void make_move(Battle *battle, int enemy, const Move *move, GArray *events)
{
    Wave *wave = &battle->waves[battle->wave];
    switch (move->kind) {
    case MOVE_ATTACK: {
        const gint64 damage =
            roll_damage(&wave->at[enemy].fighter, &battle->hero, move->amount, &battle->dice);
        battle->hero.hp = MAX(battle->hero.hp - damage, 0);
        report(events, EVENT_ATTACK, enemy, 0, damage);
        break;
    }
    case MOVE_HEAL: {
        const int friend = most_wounded(wave, enemy);
        Fighter *fighter = &wave->at[friend].fighter;
        report(events, EVENT_HEAL, enemy, friend,
               fighter_heal(fighter, fighter->stats.hp * move->amount / 100));
        break;
    }
    case MOVE_GIMMICK: {
        const int cell = rng_bit(&battle->dice, move->cells);
        field_put(&battle->field, cell, move->gimmick, move->amount, move->turns);
        report(events, EVENT_GIMMICK, enemy, cell, move->gimmick);
        break;
    }
    }
}

/* A wave's gimmicks leave with it. */
static void enter_wave(Battle *battle, int index, GArray *events)
{
    battle->wave = index;
    battle->field = (Field){0};
    battle->dealer.theme_lead = 0;
    report(events, EVENT_WAVE, 0, 0, index);

    const Wave *wave = battle_wave(battle);
    for (int i = 0; i < wave->count; i++)
        if (wave->at[i].kind->opening)
            make_move(battle, i, wave->at[i].kind->opening, events);
}

void battle_begin(Battle *battle, const Wave *waves, int n_waves)
{
    memcpy(battle->waves, waves, n_waves * sizeof *waves);
    battle->n_waves = n_waves;
    for (Wave *wave = battle->waves; wave < battle->waves + n_waves; wave++)
        for (Enemy *enemy = wave->at; enemy < wave->at + wave->count; enemy++)
            enemy->countdown = enemy_next_move(enemy)->countdown;
    battle->hero_at_start = battle->hero;
    battle->turn = 1;
    battle->outcome = BATTLE_GOING;
    enter_wave(battle, 0, NULL);
}

static ScoringContext scoring_of_wave(const Battle *battle, const DealSource *source)
{
    ScoringContext scoring = {source->dictionary, TIER_ANY, battle->soft_walls,
                              .favours_answer = battle->favours_answer};
    const Wave *wave = battle_wave(battle);
    for (int i = 0; i < wave->count; i++)
        if (enemy_stands(&wave->at[i]))
            scoring.targets[scoring.n_targets++] = &wave->at[i].kind->weaknesses;
    return scoring;
}

ScoringContext battle_scoring(const Battle *battle, const DealSource *source)
{
    ScoringContext scoring = scoring_of_wave(battle, source);
    scoring.halved = battle->hint == HINT_ANSWER;
    scoring.answer = battle->deal.answer->letters;
    return scoring;
}

int battle_target_of(const Battle *battle, int enemy)
{
    const Wave *wave = battle_wave(battle);
    int target = 0;
    for (int i = 0; i < enemy; i++)
        target += enemy_stands(&wave->at[i]);
    return enemy_stands(&wave->at[enemy]) ? target : -1;
}

static void take_deal(Battle *battle, Deal deal)
{
    deal_clear(&battle->deal);
    battle->deal = deal;
    battle->hint =
        battle->is_riddle || difficulty_rules(battle->difficulty)->guides ? HINT_CLUE : HINT_NONE;
    battle->hidden = 0;
    for (int cell = 0; cell < ROW_CELLS; cell++)
        if (deal.row.at[cell].change_letter != battle->field.gimmicks.at[cell].change_letter)
            battle->hidden |= CELL_BIT(cell) & row_cells_with(&deal.row, GIMMICK_CHANGE);
}

void battle_deal(Battle *battle, const DealSource *source)
{
    const ScoringContext scoring = scoring_of_wave(battle, source);
    Table table = {battle->field.gimmicks, battle->soft_walls, battle->deal.hand};
    for (Tile *tile = table.hand.at; tile < table.hand.at + table.hand.count; tile++)
        *tile = bag_tile(source->bag, tile->letter);
    take_deal(battle, dealer_deal(&battle->dealer, &scoring, source->pool, source->bag, &table));
}

gboolean battle_set_deal(Battle *battle, const DealSource *source, const Deal *given)
{
    Deal deal = *given;
    ScoringContext scoring = scoring_of_wave(battle, source);
    scoring.answer = deal.answer->letters;

    Draft draft = draft_new(&deal.row, &deal.hand);
    for (int cell = 0; cell < ROW_CELLS; cell++)
        if (deal.answer_play.at[cell].letter)
            draft_write(&draft, cell, deal.answer_play.at[cell].letter);
    Judgement judged;
    judge(&scoring, &deal.row, &draft.play, &judged);
    const Hit *hit = judgement_find(&judged, &scoring.answer);
    if (!hit)
        return FALSE;

    entry_ref(deal.answer);
    deal.answer_start = hit->start;
    deal.answer_play = draft.play;
    deal.par = solve_par(&scoring, &deal.row, &deal.hand).total;
    take_deal(battle, deal);
    return TRUE;
}

gboolean battle_can_hint(const Battle *battle)
{
    return battle->outcome == BATTLE_GOING && battle->hint < HINT_ANSWER &&
           difficulty_rules(battle->difficulty)->previews;
}

void battle_take_hint(Battle *battle)
{
    battle->hint += battle_can_hint(battle);
}

/* Strikes every enemy, and returns the exp for those that fall. */
static gint64 strike(Battle *battle, const Judgement *judged, GArray *events)
{
    Wave *wave = &battle->waves[battle->wave];
    gint64 exp = 0;
    for (int i = 0, target = 0; i < wave->count; i++) {
        Fighter *enemy = &wave->at[i].fighter;
        if (!enemy_stands(&wave->at[i]))
            continue;
        const gint64 damage =
            roll_damage(&battle->hero, enemy, judged->power[target++], &battle->dice);
        enemy->hp = MAX(enemy->hp - damage, 0);
        report(events, EVENT_STRIKE, i, 0, damage);
        if (!enemy->hp) {
            exp += roll_exp(&battle->hero, enemy, &battle->dice);
            report(events, EVENT_DEFEAT, i, 0, 0);
        }
    }
    return exp;
}

static gboolean is_won(const Battle *battle)
{
    return battle->wave == battle->n_waves - 1 && !wave_stands(battle_wave(battle));
}

static void cast(Battle *battle, const Judgement *judged, GArray *events)
{
    Fighter *hero = &battle->hero;
    const gint64 exp = strike(battle, judged, events);
    if (!battle->deal.gimmicks_lifted)
        field_wear(&battle->field, &judged->row);

    const gint64 healed = fighter_heal(hero, judged->healing);
    if (healed)
        report(events, EVENT_RECOVER, 0, 0, healed);
    const gint64 harm = MIN(judged->harm, hero->hp - (is_won(battle) || battle->is_bout));
    hero->hp -= harm;
    if (harm)
        report(events, EVENT_HARM, 0, 0, harm);

    if (!exp || !hero->hp || battle->is_bout)
        return;
    hero->exp += exp;
    hero->total_exp += exp;
    report(events, EVENT_EXP, 0, 0, exp);
    while (level_up(hero, &battle->dice))
        report(events, EVENT_LEVEL_UP, 0, 0, hero->level);
}

static void count_down(Battle *battle, GArray *events)
{
    Wave *wave = &battle->waves[battle->wave];
    for (int i = 0; i < wave->count && battle->hero.hp && !battle->is_bout; i++) {
        Enemy *enemy = &wave->at[i];
        if (!enemy_stands(enemy) || --enemy->countdown > 0)
            continue;
        make_move(battle, i, enemy_next_move(enemy), events);
        enemy->move = (enemy->move + 1) % enemy->kind->n_moves;
        enemy->countdown = enemy_next_move(enemy)->countdown;
    }
}

gboolean battle_play(Battle *battle, const DealSource *source, const Play *play, GArray *events)
{
    if (battle->outcome != BATTLE_GOING)
        return FALSE;
    gboolean has_answer = FALSE;
    if (play) {
        const ScoringContext scoring = battle_scoring(battle, source);
        Hand hand = battle->deal.hand;
        Judgement judged;
        judge(&scoring, &battle->deal.row, play, &judged);
        if (!judged.n_hits || !hand_take(&hand, play))
            return FALSE;
        battle->deal.hand = hand;
        has_answer = judgement_find(&judged, &scoring.answer) != NULL;
        if (!battle->is_riddle)
            cast(battle, &judged, events);
    }
    if (battle->is_riddle) {
        battle->outcome = has_answer ? BATTLE_WON : BATTLE_DRAWN;
        return TRUE;
    }

    field_age(&battle->field);
    if (is_won(battle))
        battle->outcome = BATTLE_WON;
    else if (wave_stands(battle_wave(battle)))
        count_down(battle, events);
    else if (battle->hero.hp)
        enter_wave(battle, battle->wave + 1, events);

    if (!battle->hero.hp)
        battle->outcome = BATTLE_LOST;
    battle->turn += battle->outcome == BATTLE_GOING;
    return TRUE;
}
