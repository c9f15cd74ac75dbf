#include "scoring.h"

/* Powers stop here, far above any in play, so that no list of modifiers overflows a sum. */
#define MAX_HIT_POWER 1000000
#define MAX_STRIKE_POWER 1000000000

/* The game's own rules, in the order in which they apply. */
/* clang-format off */
static const Modifier rules[] = {
    /* when                        operation           amount repeats scope       kind */
    {{CONDITION_ALWAYS},           OPERATION_ADD,      0,   FALSE, SCOPE_HIT,    MODIFIER_LENGTH,    "length"},
    {{CONDITION_FAVOURED_ANSWER},  OPERATION_AT_LEAST, 350, FALSE, SCOPE_HIT,    MODIFIER_ANSWER,    "answer"},
    {{CONDITION_ABILITIES},        OPERATION_ADD,      1,   TRUE,  SCOPE_HIT,    MODIFIER_ABILITIES, "abilities"},
    {{CONDITION_WEAKEN},           OPERATION_PERCENT,  -1,  TRUE,  SCOPE_HIT,    MODIFIER_WEAKEN,    "weaken"},
    {{CONDITION_ALWAYS},           OPERATION_MULTIPLY, 3,   FALSE, SCOPE_HIT,    MODIFIER_WEAKNESS,  "weakness"},
    {{CONDITION_ALWAYS},           OPERATION_ADD,      0,   FALSE, SCOPE_STRIKE, MODIFIER_WORDS,     "words"},
    {{CONDITION_COMBO, 2},         OPERATION_PERCENT,  10,  TRUE,  SCOPE_STRIKE, MODIFIER_COMBO,     "combo"},
    {{CONDITION_SHIELDS},          OPERATION_DIVIDE,   2,   TRUE,  SCOPE_STRIKE, MODIFIER_SHIELDS,   "shields"},
    {{CONDITION_LAST_HINT},        OPERATION_DIVIDE,   2,   FALSE, SCOPE_STRIKE, MODIFIER_HINT,      "hint"},
};
/* clang-format on */

static const Modifier *rule(ModifierKind kind)
{
    return &rules[kind - MODIFIER_LENGTH];
}

int base_power(int length)
{
    static const int by_length[WORD_MAX_LETTERS + 1] = {0, 0, 10, 40, 100, 200, 350, 550};
    g_return_val_if_fail(length >= 0 && length <= WORD_MAX_LETTERS, 0);
    return by_length[length];
}

int hit_total(const Hit *hit, int n_targets)
{
    int total = 0;
    for (int target = 0; target < n_targets; target++)
        total += hit_power_against(hit, target);
    return total;
}

static void append_if(ModifierList *list, const Modifier *modifier, gboolean can_apply)
{
    if (can_apply)
        list->at[list->count++] = modifier;
}

/* Rules that cannot apply are left out, because the solver scores thousands of hits a row. */
void scorer_init(Scorer *scorer, const ScoringContext *context, const Row *row,
                 gboolean has_abilities)
{
    *scorer = (Scorer){context, row};
    g_return_if_fail(context->n_charms <= MAX_CHARM_MODIFIERS);
    g_return_if_fail(context->n_targets <= MAX_TARGETS);
    gboolean has_weaken = FALSE;
    for (int cell = 0; cell < ROW_CELLS; cell++)
        has_weaken |= row->at[cell].weaken > 0;

    append_if(&scorer->hit, rule(MODIFIER_ANSWER), context->favours_answer);
    append_if(&scorer->hit, rule(MODIFIER_ABILITIES), has_abilities);
    append_if(&scorer->strike, rule(MODIFIER_COMBO), TRUE);
    for (int i = 0; i < context->n_charms; i++) {
        const Modifier *charm = &context->charms[i];
        if (charm->scope == SCOPE_STRIKE && condition_is_about_a_hit(&charm->when))
            scorer->strike_reads_hits |= 1U << scorer->strike.count;
        append_if(charm->scope == SCOPE_HIT ? &scorer->hit : &scorer->strike, charm, TRUE);
    }
    append_if(&scorer->hit, rule(MODIFIER_WEAKEN), has_weaken);
    append_if(&scorer->strike, rule(MODIFIER_SHIELDS), TRUE);
    append_if(&scorer->strike, rule(MODIFIER_HINT), context->halved);
}

static gboolean letter_counts(const Condition *when, const Row *row, int cell, Letter letter)
{
    switch (when->kind) {
    case CONDITION_LETTER:
        return letter == when->letter;
    case CONDITION_VOICED:
        return letter != letter_family(letter);
    case CONDITION_CELLS:
        return (when->cells & CELL_BIT(cell)) != 0;
    default:
        return cell_has(&row->at[cell], when->gimmick);
    }
}

static int count_in_hit(const Scorer *scorer, const Condition *when, const Hit *hit)
{
    const Letters *word = &hit->letters;
    int count = 0;
    switch (when->kind) {
    case CONDITION_WORD:
        return weakness_is_met(&when->word, word, &hit->facts);
    case CONDITION_MAX_LENGTH:
        return word->length <= when->number;
    case CONDITION_FIRST_LETTER:
        return word->at[0] == when->letter;
    case CONDITION_LAST_LETTER:
        return word->at[word->length - 1] == when->letter;
    case CONDITION_FAVOURED_ANSWER:
        return scorer->context->favours_answer && letters_equal(word, &scorer->context->answer);
    case CONDITION_WEAKEN:
        for (int i = 0; i < word->length; i++)
            count = MAX(count, scorer->row->at[hit->start + i].weaken);
        return count;
    default:
        for (int i = 0; i < word->length; i++)
            count += letter_counts(when, scorer->row, hit->start + i, word->at[i]);
        return count;
    }
}

/* No count falls as a fact grows, so the counts at two extremes enclose all those between. */
static int count_in_play(const Scorer *scorer, const Condition *when, const PlayFacts *facts)
{
    switch (when->kind) {
    case CONDITION_COMBO:
        return MAX(facts->combo - when->number + 1, 0);
    case CONDITION_SHIELDS:
        return facts->shields;
    case CONDITION_LAST_HINT:
        return scorer->context->halved != FALSE;
    case CONDITION_ABILITIES:
        return facts->ability_power;
    default:
        return 1;
    }
}

static int times_for(const Modifier *modifier, int count)
{
    return modifier->repeats ? count : count > 0;
}

static int times_on_hit(const Scorer *scorer, const Modifier *modifier, const Hit *hit,
                        const PlayFacts *facts)
{
    const Condition *when = &modifier->when;
    return times_for(modifier, condition_is_about_a_hit(when) ? count_in_hit(scorer, when, hit)
                                                              : count_in_play(scorer, when, facts));
}

static int times_on_strike(const Scorer *scorer, int index, const PlayFacts *facts)
{
    const Modifier *modifier = scorer->strike.at[index];
    if (condition_is_about_a_hit(&modifier->when))
        return (facts->met & 1U << index) != 0;
    return times_for(modifier, count_in_play(scorer, &modifier->when, facts));
}

guint32 scorer_strike_conditions_met(const Scorer *scorer, const Hit *hit)
{
    guint32 met = 0;
    for (guint32 rest = scorer->strike_reads_hits; rest; rest &= rest - 1) {
        const int index = __builtin_ctz(rest);
        if (count_in_hit(scorer, &scorer->strike.at[index]->when, hit))
            met |= 1U << index;
    }
    return met;
}

/* A power on its way through a list of modifiers. */
typedef struct {
    gint64 power;
    gint64 limit;
    int target;
    int healing;
    GArray *steps;
} RunningPower;

static void record(const RunningPower *running, const Modifier *modifier, int amount)
{
    if (!running->steps)
        return;
    const ScoreStep step = {modifier, modifier->operation, amount, running->power, running->target};
    g_array_append_val(running->steps, step);
}

static void apply(RunningPower *running, const Modifier *modifier, int times)
{
    if (!times)
        return;
    const int amount = modifier_amount(modifier, times);
    if (modifier->operation == OPERATION_HEAL) {
        running->healing += amount;
        return;
    }
    const gint64 power = operation_apply(modifier->operation, amount, running->power);
    running->power = MIN(power, running->limit);
    record(running, modifier, amount);
}

/* Sets a hit's powers from what it has come to. A weakness counts only against its own target. */
static void finish_hit(const Scorer *scorer, Hit *hit, const RunningPower *running)
{
    const ScoringContext *context = scorer->context;
    hit->power = hit->best_power = (int)running->power;
    hit->weak = 0;
    for (int target = 0; target < context->n_targets; target++) {
        if (!weaknesses_find(context->targets[target], &hit->letters, &hit->facts))
            continue;
        RunningPower against = *running;
        against.target = target;
        apply(&against, rule(MODIFIER_WEAKNESS), 1);
        hit->best_power = (int)against.power;
        hit->weak |= 1U << target;
    }
}

int scorer_score_hit(const Scorer *scorer, Hit *hit, const Play *play, PlayFacts facts,
                     GArray *steps)
{
    RunningPower running = {base_power(hit->letters.length), MAX_HIT_POWER, EVERY_TARGET,
                            .steps = steps};
    record(&running, rule(MODIFIER_LENGTH), (int)running.power);

    int ability_power = 0;
    for (int cell = hit->start; cell < hit->start + hit->letters.length; cell++) {
        const Modifier *ability = play->at[cell].ability;
        const int times = ability ? times_on_hit(scorer, ability, hit, &facts) : 0;
        if (!times)
            continue;
        hit->woken |= CELL_BIT(cell);
        if (ability->operation == OPERATION_HEAL)
            running.healing += modifier_amount(ability, times);
        else
            ability_power += modifier_amount(ability, times);
    }
    facts.ability_power = ability_power;

    for (int i = 0; i < scorer->hit.count; i++)
        apply(&running, scorer->hit.at[i], times_on_hit(scorer, scorer->hit.at[i], hit, &facts));
    finish_hit(scorer, hit, &running);
    return running.healing;
}

gint64 scorer_score_strike(const Scorer *scorer, int target, int sum, const PlayFacts *facts,
                           int *healing, GArray *steps)
{
    RunningPower running = {sum, MAX_STRIKE_POWER, target, .steps = steps};
    record(&running, rule(MODIFIER_WORDS), sum);
    for (int i = 0; i < scorer->strike.count; i++)
        apply(&running, scorer->strike.at[i], times_on_strike(scorer, i, facts));
    *healing = running.healing;
    return running.power;
}

gboolean scorer_bound_hit(const Scorer *scorer, Hit *hit, const Modifier *const *abilities,
                          int n_abilities)
{
    static const PlayFacts least = {0};
    PlayFacts most = {MAX_HITS, ROW_CELLS};
    int ability_power = 0;
    for (int i = 0; i < n_abilities; i++) {
        const int times = times_on_hit(scorer, abilities[i], hit, &most);
        ability_power += times ? modifier_amount(abilities[i], times) : 0;
    }
    most.ability_power = ability_power;

    RunningPower running = {base_power(hit->letters.length), MAX_HIT_POWER};
    gboolean is_exact = TRUE;
    for (int i = 0; i < scorer->hit.count; i++) {
        const Modifier *modifier = scorer->hit.at[i];
        const int most_times = times_on_hit(scorer, modifier, hit, &most);
        if (!most_times)
            continue;
        const int least_times = condition_is_about_a_hit(&modifier->when)
                                    ? most_times
                                    : times_on_hit(scorer, modifier, hit, &least);
        is_exact &= least_times == most_times;
        apply(&running, modifier, modifier_is_a_gain(modifier) ? most_times : least_times);
    }
    finish_hit(scorer, hit, &running);
    return is_exact;
}

static double factor_of(Operation operation, int amount)
{
    if (operation == OPERATION_PERCENT)
        return MAX(100 + amount, 0) / 100.0;
    if (operation == OPERATION_DIVIDE)
        return 1.0 / amount;
    return operation == OPERATION_MULTIPLY ? amount : 1;
}

StrikeBound scorer_bound_strike(const Scorer *scorer, const PlayFacts *least, const PlayFacts *most)
{
    /* This margin outweighs the rounding of doubles. It is too small to carry a bound up to the
     * next whole number, which would stop the solver from discarding plays that only tie. */
    const double margin = 1 + 1e-12;
    StrikeBound bound = {margin, 0};
    for (int i = 0; i < scorer->strike.count; i++) {
        const Modifier *modifier = scorer->strike.at[i];
        const Operation operation = modifier->operation;
        const int times = times_on_strike(scorer, i, modifier_is_a_gain(modifier) ? most : least);
        if (!times)
            continue;
        const int amount = modifier_amount(modifier, times);
        const double factor = factor_of(operation, amount);
        bound.scale *= factor;
        bound.offset *= factor;
        if (operation == OPERATION_ADD || operation == OPERATION_AT_LEAST)
            bound.offset += margin * MAX(amount, 0) * scorer->context->n_targets;
    }
    const double limit = (double)MAX_STRIKE_POWER * MAX_TARGETS;
    return (StrikeBound){MIN(bound.scale, limit), MIN(bound.offset, limit)};
}
