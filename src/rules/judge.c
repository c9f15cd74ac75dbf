#include "judge.h"

#include "scan.h"

int base_power(int length)
{
    static const int by_length[WORD_MAX_LETTERS + 1] = {0, 0, 10, 40, 100, 200, 350, 550};
    return by_length[length];
}

void hit_score(Hit *hit, const ScoringContext *scoring, const Row *row)
{
    hit->base = base_power(hit->letters.length);
    if (scoring->favours_answer && letters_equal(&hit->letters, &scoring->answer))
        hit->base = MAX(hit->base, FAVOURED_BASE);

    hit->weaken = 0;
    for (int i = 0; i < hit->letters.length; i++)
        hit->weaken = MAX(hit->weaken, row->at[hit->start + i].weaken);
    hit->power = (hit->base + hit->bonus) * (100 - hit->weaken) / 100;

    hit->weak = 0;
    for (int target = 0; target < scoring->n_targets; target++)
        if (weaknesses_find(scoring->targets[target], &hit->letters, &hit->facts))
            hit->weak |= 1U << target;
}

int hit_power_against(const Hit *hit, int target)
{
    return hit->power * (hit_is_strong_against(hit, target) ? WEAKNESS_FACTOR : 1);
}

int hit_total(const Hit *hit, int n_targets)
{
    int total = 0;
    for (int target = 0; target < n_targets; target++)
        total += hit_power_against(hit, target);
    return total;
}

gint64 strike_power(const ScoringContext *scoring, gint64 sum, int combo, int standing_shields)
{
    const gint64 power = sum * (100 + COMBO_PERCENT * (MAX(combo, 1) - 1)) / 100;
    return power >> (standing_shields + (scoring->halved != FALSE));
}

int spike_harm(const Row *row, int cell, const Tile *tile)
{
    int harm = 0;
    for (int neighbour = cell - 1; neighbour <= cell + 1; neighbour += 2)
        if (neighbour >= 0 && neighbour < ROW_CELLS)
            harm += row->at[neighbour].spike * (100 - tile->resist) / 100;
    return harm;
}

int shock_harm(const Row *row, const Tile *tile)
{
    int harm = 0;
    for (int cell = 0; cell < ROW_CELLS && !tile->guard; cell++)
        harm += row->at[cell].shock;
    return harm;
}

/* Hits are found by their last cell, and reported by their first. */
static void add_hit(Judgement *judgement, const Hit *hit)
{
    int place = judgement->n_hits++;
    for (; place > 0 && judgement->hits[place - 1].start > hit->start; place--)
        judgement->hits[place] = judgement->hits[place - 1];
    judgement->hits[place] = *hit;
}

static void find_hits(const ScoringContext *scoring, const Letter *letters, Scan *scan,
                      Judgement *judgement)
{
    WordCursor cursors[ROW_CELLS];
    WordFacts facts[ROW_CELLS];

    for (int cell = 0; cell < ROW_CELLS; cell++) {
        cursors[cell] = WORD_CURSOR_START;
        if (!letters[cell]) {
            scan_gap(scan);
            continue;
        }
        CellSet words = 0;
        for (int start = cell; start >= 0 && letters[start]; start--) {
            cursors[start] = dictionary_step(scoring->dictionary, cursors[start], letters[cell]);
            facts[start] = dictionary_facts(scoring->dictionary, cursors[start]);
            if (facts[start].tier >= scoring->vocabulary)
                words |= CELL_BIT(start);
        }
        const ScanHits hits = scan_letter(scan, cell, words);
        for (int start = cell; start >= 0 && letters[start]; start--)
            if (hits.all & CELL_BIT(start))
                add_hit(judgement, &(Hit){
                                       .start = start,
                                       .letters = letters_slice(&letters[start], cell - start + 1),
                                       .facts = facts[start],
                                       .in_combo = (hits.in_combo & CELL_BIT(start)) != 0,
                                   });
    }
}

static void wake_abilities(Hit *hit, const Play *play, Judgement *judgement)
{
    for (int cell = hit->start; cell < hit->start + hit->letters.length; cell++) {
        const Ability *ability = play->at[cell].ability;
        if (!ability)
            continue;
        if (ability->min_combo ? judgement->combo >= ability->min_combo
                               : weakness_is_met(&ability->condition, &hit->letters, &hit->facts)) {
            hit->woken |= CELL_BIT(cell);
            hit->bonus += ability->power;
            judgement->healing += ability->healing;
        }
    }
}

void judge(const ScoringContext *scoring, const Row *row, const Play *play, Judgement *judgement)
{
    Letter letters[ROW_CELLS];
    *judgement = (Judgement){.row = *row};
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        const Tile *tile = &play->at[cell];
        letters[cell] = cell_letter_with(&row->at[cell], tile);
        if (tile->letter)
            judgement->harm += spike_harm(row, cell, tile) + shock_harm(row, tile);
    }

    Scan scan = scan_begin(row, scoring->soft_walls);
    find_hits(scoring, letters, &scan, judgement);
    judgement->combo = scan.combo;
    judgement->standing_shields = scan_standing_shields(&scan);
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        judgement->row.at[cell].letter = letters[cell];
        judgement->row.at[cell].wall = scan.walls[cell];
        judgement->row.at[cell].shield = scan.shields[cell];
    }

    for (Hit *hit = judgement->hits; hit < judgement->hits + judgement->n_hits; hit++) {
        wake_abilities(hit, play, judgement);
        hit_score(hit, scoring, row);
        for (int target = 0; target < scoring->n_targets; target++)
            judgement->sums[target] += hit_power_against(hit, target);
    }
    for (int target = 0; target < scoring->n_targets; target++) {
        judgement->power[target] = strike_power(scoring, judgement->sums[target], judgement->combo,
                                                judgement->standing_shields);
        judgement->total += judgement->power[target];
    }
}

const Hit *judgement_find(const Judgement *judgement, const Letters *word)
{
    for (int i = 0; i < judgement->n_hits; i++)
        if (letters_equal(&judgement->hits[i].letters, word))
            return &judgement->hits[i];
    return NULL;
}
