#include "playthrough.h"

enum {
    STALEMATE_TURNS = 200,
    MOST_FIGHTS = 200,
};

gint64 play_turn(Run *run, const WordSource *words, Bot bot, Rng *rng)
{
    g_return_val_if_fail(run->battle.outcome == BATTLE_GOING, 0);
    const DealSource source = run_deal_source(run, words);
    const ScoringContext scoring = round_scoring(&run->battle.round, source.dictionary);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(Event));
    Play play;
    const gboolean casts = bot_choose(bot, &scoring, &run->battle.round.deal, rng, &play);
    if (!battle_play(&run->battle, &source, casts ? &play : NULL, events))
        g_error("The %s bot chose a play that the rules refuse", bot_id(bot));

    gint64 lost = 0;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = &g_array_index(events, Event, i);
        lost += event->kind == EVENT_ATTACK || event->kind == EVENT_HARM ? event->amount : 0;
    }
    return lost;
}

static FightReport play_fight(Run *run, const WordSource *words, Bot bot, Rng *rng)
{
    const Battle *battle = &run->battle;
    const gint64 full_hp = battle->hero.fighter.stats.hp;
    gint64 lost = play_turn(run, words, bot, rng);
    while (battle->outcome == BATTLE_GOING && battle->turn < STALEMATE_TURNS) {
        run_deal(run, words);
        lost += play_turn(run, words, bot, rng);
    }
    return (FightReport){battle->turn, (int)(MIN(lost, full_hp) * 100 / full_hp),
                         battle_has_boss(battle), battle->outcome};
}

GArray *play_run(Run *run, const WordSource *words, Bot bot, Rng *rng)
{
    GArray *fights = g_array_new(FALSE, FALSE, sizeof(FightReport));
    for (;; run_next_fight(run, words)) {
        const FightReport fight = play_fight(run, words, bot, rng);
        g_array_append_val(fights, fight);
        if (fight.outcome != BATTLE_WON || fights->len == MOST_FIGHTS)
            return fights;
    }
}
