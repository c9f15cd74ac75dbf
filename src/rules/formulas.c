#include "formulas.h"

enum {
    HP_GROWTH_PERCENT = 5,
    STAT_GROWTH_PERCENT = 2,
};

static gint64 stats_sum(const Stats *stats)
{
    return stats->hp + stats->attack + stats->defence + stats->magic_defence;
}

gint64 fighter_heal(Fighter *fighter, gint64 hp)
{
    const gint64 healed = MIN(hp, fighter->stats.hp - fighter->hp);
    fighter->hp += healed;
    return healed;
}

gint64 least_damage(const Fighter *attacker, const Fighter *target, gint64 power)
{
    g_return_val_if_fail(target->stats.defence >= 1, 0);
    if (power == 0)
        return 0;
    const Stats *guard = &target->stats;
    return attacker->stats.attack * power / guard->defence +
           attacker->total_exp / (guard->defence + guard->magic_defence);
}

gint64 roll_damage(const Fighter *attacker, const Fighter *target, gint64 power, Rng *rng)
{
    if (power == 0)
        return 0;
    return least_damage(attacker, target, power) + rng_range(rng, 0, attacker->level);
}

gint64 roll_exp(const Fighter *hero, const Fighter *defeated, Rng *rng)
{
    const gint64 sum = stats_sum(&defeated->stats);
    return (sum + sum / 4 + rng_range(rng, 0, hero->level)) * 2;
}

gint64 exp_to_next_level(const Fighter *hero)
{
    const gint64 exact = stats_sum(&hero->stats) * hero->level;
    const gint64 unit = exact < 1000 ? 10 : 100;
    return (exact + unit / 2) / unit * unit;
}

static gint64 roll_growth(gint64 exp_per_level, int percent, Rng *rng)
{
    const gint64 growth = exp_per_level * percent / 100 + rng_range(rng, -2, 2);
    return MAX(growth, 0);
}

gboolean level_up(Fighter *hero, Rng *rng)
{
    const gint64 needed = exp_to_next_level(hero);
    if (hero->level >= MAX_LEVEL || hero->exp < needed)
        return FALSE;

    const gint64 per_level = needed / hero->level;
    const gint64 hp = roll_growth(per_level, HP_GROWTH_PERCENT, rng);
    hero->stats.hp += hp;
    hero->hp += hp;
    hero->stats.attack += roll_growth(per_level, STAT_GROWTH_PERCENT, rng);
    hero->stats.defence += roll_growth(per_level, STAT_GROWTH_PERCENT, rng);
    hero->stats.magic_defence += roll_growth(per_level, STAT_GROWTH_PERCENT, rng);
    hero->exp -= needed;
    hero->level++;
    return TRUE;
}
