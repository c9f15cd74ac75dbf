/* A modifier is one rule of scoring as a row of data: a condition, and an operation on the power of
 * a hit or of the strike. The game's own rules, tiles' abilities and charms are all modifiers.
 * They are plain values; scoring.h puts them in order and applies them. */
#pragma once

#include "row.h"
#include "weakness.h"

/* A condition gives a count, which is 0 when it is not met. */
typedef enum {
    /* These are about one hit. On the strike, they are met once if any hit meets them. */
    CONDITION_WORD,            /* The word meets `word`: a theme, a least length or one word. */
    CONDITION_MAX_LENGTH,      /* The word has at most `number` letters. */
    CONDITION_FIRST_LETTER,    /* The word starts with `letter`. */
    CONDITION_LAST_LETTER,     /* The word ends with `letter`. */
    CONDITION_LETTER,          /* Counts the times that the word has `letter`. */
    CONDITION_VOICED,          /* Counts the word's voiced letters. */
    CONDITION_CELLS,           /* Counts those of `cells` that the word covers. */
    CONDITION_GIMMICK,         /* Counts the word's cells that were dealt with `gimmick`. */
    CONDITION_WEAKEN,          /* Counts the percentage of the strongest weaken under the word. */
    CONDITION_FAVOURED_ANSWER, /* The word is the answer, and the round favours it. */

    /* These are about the whole play. */
    CONDITION_ALWAYS,
    CONDITION_COMBO,     /* Counts 1 at a combo of `number`, and 1 more for each hit beyond it. */
    CONDITION_SHIELDS,   /* Counts the shields that are left standing. */
    CONDITION_LAST_HINT, /* The answer has been given away. */
    CONDITION_ABILITIES, /* Counts the power that tiles' abilities give the hit being scored. */
} ConditionKind;

/* Each kind says which of the other fields it reads. */
typedef struct {
    ConditionKind kind;
    int number;
    Weakness word;
    Letter letter;
    CellSet cells;
    Gimmick gimmick;
} Condition;

/* No operation gives less for a greater power, which is what lets the solver bound them. Each
 * rounds down, and none goes below 0. */
typedef enum {
    OPERATION_ADD,
    OPERATION_AT_LEAST,
    OPERATION_PERCENT, /* Adds a percentage of the power, or takes it away if it is negative. */
    OPERATION_MULTIPLY,
    OPERATION_DIVIDE,
    OPERATION_HEAL, /* Gives HP to whoever casts, and leaves the power alone. */
} Operation;

typedef enum {
    SCOPE_HIT,
    SCOPE_STRIKE,
} Scope;

/* Where a modifier comes from, so that a screen can name it. */
typedef enum {
    MODIFIER_CHARM, /* Any that is not one of the game's own rules. It has a `name`. */
    MODIFIER_LENGTH,
    MODIFIER_ANSWER,
    MODIFIER_ABILITIES,
    MODIFIER_WEAKEN,
    MODIFIER_WEAKNESS,
    MODIFIER_WORDS, /* The sum of the hits, with which a strike begins. */
    MODIFIER_COMBO,
    MODIFIER_SHIELDS,
    MODIFIER_HINT,
} ModifierKind;

struct Modifier {
    Condition when;
    Operation operation;
    int amount;       /* It is at least 1, except that ADD and PERCENT may be negative. */
    gboolean repeats; /* It applies once for each that the condition counts, and not just once. */
    Scope scope;
    ModifierKind kind;
    const char *id;
    const char *name;
};

static inline gboolean condition_is_about_a_hit(const Condition *condition)
{
    return condition->kind < CONDITION_ALWAYS;
}

/* Whether a modifier that applies more often gives more power, rather than less. */
gboolean modifier_is_a_gain(const Modifier *modifier);

/* The amount of the one operation that stands for applying a modifier `times` times, which must be
 * at least 1. Three times +10% is +30%, and three times ÷2 is ÷8. */
int modifier_amount(const Modifier *modifier, int times);

gint64 operation_apply(Operation operation, int amount, gint64 power);

/* The operation's name in JSON. The string is static. */
const char *operation_id(Operation operation);

/* An operation as it is shown, such as "+30%" or "÷2". The caller owns the string. */
char *operation_to_string(Operation operation, int amount);
