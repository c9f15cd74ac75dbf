/* What a play is worth. The preview, the cast, the solver and the dealer all ask judge(). */
#pragma once

#include "row.h"
#include "weakness.h"

enum {
    MAX_HITS = ROW_CELLS * (ROW_CELLS - 1) / 2,
    MAX_TARGETS = 8,
    WEAKNESS_FACTOR = 3,
    COMBO_PERCENT = 10,
    FAVOURED_BASE = 350,
};

/* What a tile adds to each word through it that meets the condition. */
struct Ability {
    int min_combo;      /* if not 0, the condition is the strike's combo */
    Weakness condition; /* otherwise it is the word's length or theme */
    int power;
    int healing;
};

/* All that a play is judged under, besides its row. It borrows what it points to. */
typedef struct {
    const Dictionary *dictionary;
    Tier vocabulary;
    gboolean soft_walls;
    const Weaknesses *targets[MAX_TARGETS];
    int n_targets;
    Letters answer;
    gboolean favours_answer; /* its base is at least FAVOURED_BASE, and it earns three stars */
    gboolean halved;         /* the price of the last hint */
} ScoringContext;

typedef struct {
    int start;
    Letters letters;
    WordFacts facts;
    gboolean in_combo; /* FALSE beyond a soft wall */
    int base;
    int bonus;     /* from abilities */
    CellSet woken; /* the tiles whose ability it woke */
    int weaken;    /* the percentage lost */
    int power;     /* before any weakness */
    guint8 weak;   /* a bit for each target whose weakness it meets */
} Hit;

typedef struct {
    Row row; /* with the tiles' letters on it, and its walls and shields worn */
    Hit hits[MAX_HITS];
    int n_hits;
    int combo;
    int standing_shields;
    gint64 sums[MAX_TARGETS];  /* of the hits, against each target */
    gint64 power[MAX_TARGETS]; /* of the strike, against each target */
    gint64 total;              /* summed over the targets */
    int harm;
    int healing;
} Judgement;

void judge(const ScoringContext *scoring, const Row *row, const Play *play, Judgement *judgement);

/* The first hit on a word, or NULL. */
const Hit *judgement_find(const Judgement *judgement, const Letters *word);

/* The parts that judge() is made of, for the solver to bound it with. */

/* Of a word of this many letters. */
int base_power(int length);

/* Fills in the base, weaken, power and weak of a hit whose other fields are set. */
void hit_score(Hit *hit, const ScoringContext *scoring, const Row *row);

static inline gboolean hit_is_strong_against(const Hit *hit, int target)
{
    return (hit->weak & 1U << target) != 0;
}

/* A hit's power against the target that it suits best. */
static inline int hit_best_power(const Hit *hit)
{
    return hit->power * (hit->weak ? WEAKNESS_FACTOR : 1);
}

/* A hit's power against one target, and summed over all of them. */
int hit_power_against(const Hit *hit, int target);
int hit_total(const Hit *hit, int n_targets);

gint64 strike_power(const ScoringContext *scoring, gint64 sum, int combo, int standing_shields);

/* The harm that one placed tile takes from the spikes, and from the shocks, of a row. */
int spike_harm(const Row *row, int cell, const Tile *tile);
int shock_harm(const Row *row, const Tile *tile);
