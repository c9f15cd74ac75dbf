#include "journey.h"

enum {
    STREAM_STAGES = 17
};

Journey journey_new(const Campaign *campaign, Difficulty difficulty, guint64 seed)
{
    Journey journey = {
        .campaign = campaign,
        .difficulty = difficulty,
        .party.hero = campaign->pack->hero,
        .rng = rng_new(seed, STREAM_STAGES),
        .battle = battle_new(&campaign->pack->hero, difficulty, seed),
    };
    for (int i = 0; i < MAX_STAGES; i++)
        journey.stars[i] = NOT_CLEARED;
    for (guint i = 0; i < campaign->first_deck->len; i++)
        party_add_spirit(&journey.party, campaign->first_deck->pdata[i]);
    return journey;
}

Journey journey_copy(const Journey *journey)
{
    Journey copy = *journey;
    copy.battle = battle_copy(&journey->battle);
    return copy;
}

void journey_clear(Journey *journey)
{
    battle_clear(&journey->battle);
}

const Stage *journey_next_stage(const Journey *journey)
{
    const int count = (int)journey->campaign->stages->len;
    int next = count;
    while (next > 0 && journey->stars[next - 1] == NOT_CLEARED)
        next--;
    return next < count ? campaign_stage(journey->campaign, next) : NULL;
}

gboolean journey_is_open(const Journey *journey, const Stage *stage)
{
    const Stage *next = journey_next_stage(journey);
    return !next || stage->number <= next->number;
}

int journey_count_stars(const Journey *journey)
{
    int stars = 0;
    for (guint i = 0; i < journey->campaign->stages->len; i++)
        stars += MAX(journey->stars[i], 0);
    return stars;
}

static StageContext context_of(Journey *journey, const Words *words, GArray *events)
{
    return (StageContext){journey->campaign, journey->difficulty, words,
                          &journey->party,   &journey->rng,       events};
}

Supplies journey_supplies(const Journey *journey, const Words *words)
{
    return (Supplies){words->dictionary, words->pool, &journey->bag};
}

void journey_equip(Journey *journey, const Dictionary *dictionary)
{
    const Challenge *challenge = &journey->challenge;
    journey->bag = challenge->deck.count ? party_bag_with(&journey->party, dictionary,
                                                          &challenge->deck, challenge->n_spirited)
                                         : party_bag(&journey->party, dictionary);
    journey->battle.difficulty = journey->difficulty;
    journey->battle.is_bout = journey->challenge.is_bout;
    journey->battle.is_riddle = challenge->is_riddle;
    journey->battle.favours_answer = difficulty_rules(journey->difficulty)->guides;
}

static gboolean hero_fights(const Journey *journey)
{
    return !journey->challenge.stand_in.level;
}

static void begin_fight(Journey *journey, const Words *words)
{
    const Challenge *challenge = &journey->challenge;
    Battle *battle = &journey->battle;
    journey->phase = PHASE_FIGHT;
    journey->tally = (Tally){0};
    journey_equip(journey, words->dictionary);
    battle->hero = hero_fights(journey) ? journey->party.hero : challenge->stand_in;
    battle->soft_walls = challenge->soft_walls;
    battle->deal.hand = (Hand){.count = HAND_TILES};
    battle->dealer.pile = (Deck){0};
    battle_begin(battle, challenge->waves, challenge->n_waves);

    const Supplies supplies = journey_supplies(journey, words);
    if (!challenge->first_row || !first_row_deal(challenge->first_row, battle, &supplies))
        battle_deal(battle, &supplies);
}

static void give_milestones(const Journey *journey, const StageContext *context)
{
    const GPtrArray *milestones = journey->campaign->milestones;
    for (guint i = 0; i < milestones->len; i++) {
        const Reward *reward = milestones->pdata[i];
        if (journey_count_stars(journey) >= reward->stars &&
            journey->words_collected >= reward->words)
            stage_give(context, reward);
    }
}

/* Takes up what the stage's state now calls for. FALSE if that is nothing. */
static gboolean follow_stage(Journey *journey, const StageContext *context)
{
    const Stage *stage = journey->visit.stage;
    Challenge challenge;
    int stars = 0;
    if (stage->kind->is_cleared(&journey->visit, &stars)) {
        journey->phase = PHASE_MAP;
        journey->stars[stage->number] = MAX(journey->stars[stage->number], stars);
        stage_report(context, (StageEvent){STAGE_CLEARED, .amount = stars});
        if (stage->most_stars)
            give_milestones(journey, context);
    } else if (stage->kind->challenge(&journey->visit, journey->campaign, journey->difficulty,
                                      &challenge)) {
        journey->challenge = challenge;
        begin_fight(journey, context->words);
        stage_report(context, (StageEvent){STAGE_FIGHT_BEGINS});
    }
    return journey->phase != PHASE_STAGE;
}

static void restore_hp(Journey *journey)
{
    journey->party.hero.hp = journey->party.hero.stats.hp;
}

void journey_enter(Journey *journey, const Stage *stage, const Words *words, GArray *events)
{
    const StageContext context = context_of(journey, words, events);
    journey->phase = PHASE_STAGE;
    journey->visit = (Visit){stage};
    restore_hp(journey);
    stage->kind->start(&journey->visit, &context);
    follow_stage(journey, &context);
}

ActionResult journey_act(Journey *journey, const StageAction *action, const Words *words,
                         GArray *events)
{
    if (journey->phase != PHASE_STAGE)
        return ACTION_REFUSED;
    const StageContext context = context_of(journey, words, events);
    const ActionResult result = journey->visit.stage->kind->act(&journey->visit, action, &context);
    return follow_stage(journey, &context) ? ACTION_TAKEN : result;
}

StageAction journey_advise(const Journey *journey, const Words *words, Rng *rng)
{
    Party party = journey->party;
    const StageContext context = {journey->campaign, journey->difficulty, words, &party, rng};
    return journey->visit.stage->kind->advise(&journey->visit, &context);
}

void journey_end_turn(Journey *journey, const Words *words)
{
    Battle *battle = &journey->battle;
    const int turns = journey->challenge.turns;
    const Supplies supplies = journey_supplies(journey, words);
    if (hero_fights(journey))
        journey->party.hero = battle->hero;
    if (battle->outcome == BATTLE_GOING && turns && battle->turn > turns) {
        battle->outcome = BATTLE_DRAWN;
        battle->turn = turns;
    }
    if (battle->outcome == BATTLE_GOING)
        battle_deal(battle, &supplies);
}

void journey_leave_fight(Journey *journey, const Words *words, GArray *events)
{
    const StageContext context = context_of(journey, words, events);
    const Battle *battle = &journey->battle;
    journey->phase = PHASE_STAGE;
    if (battle->outcome == BATTLE_LOST && hero_fights(journey))
        restore_hp(journey);
    stage_report(&context, (StageEvent){STAGE_FIGHT_ENDS, battle->outcome});
    journey->visit.stage->kind->after_fight(&journey->visit, battle, &journey->tally, &context);
    follow_stage(journey, &context);
}
