/* The five RPG formulas: damage, exp won, exp needed, and the two kinds of growth. A fighter is a
 * plain value. */
#pragma once

#include "rng.h"

enum {
    MAX_LEVEL = 99
};

typedef struct {
    gint64 hp;
    gint64 attack;
    gint64 defence; /* at least 1 */
    gint64 magic_defence;
} Stats;

/* The hero, or an enemy. */
typedef struct {
    Stats stats;
    gint64 hp; /* what is left of stats.hp */
    int level;
    gint64 exp; /* It counts toward the next level. */
    gint64 total_exp;
} Fighter;

/* Heals up to `hp`, and returns how much that was. */
gint64 fighter_heal(Fighter *fighter, gint64 hp);

/* Damage before its random part, which adds 0 to the attacker's level. */
gint64 least_damage(const Fighter *attacker, const Fighter *target, gint64 power);
gint64 roll_damage(const Fighter *attacker, const Fighter *target, gint64 power, Rng *rng);

gint64 roll_exp(const Fighter *hero, const Fighter *defeated, Rng *rng);
gint64 exp_to_next_level(const Fighter *hero);

/* Gains one level if the exp is there, carrying the surplus over. HP gained is also healed. */
gboolean level_up(Fighter *hero, Rng *rng);
