#include "prospects.h"

enum {
    FIRST_ROOM = 1024
};

typedef struct {
    Prospects *prospects;
    const Terms *terms;
    const Row *row;
    int tiles_left[N_LETTERS + 1]; /* by family */
    Letter choices[N_LETTERS + 1]; /* what the hand can write, in order and ending in NO_LETTER */
    gboolean any_letters;
    const Tile *gifted[HAND_MAX_TILES]; /* the tiles whose ability adds power */
    int n_gifted;
    int start;
    int last_cell;       /* that a window from this start can reach */
    int last_combo_cell; /* that it can reach and still add combo */
    Letters letters;
} Survey;

static guint32 add_node(Prospects *prospects, Letter letter)
{
    if (prospects->n_nodes == prospects->room) {
        prospects->room = MAX(FIRST_ROOM, prospects->room * 2);
        prospects->nodes = g_renew(Prospect, prospects->nodes, prospects->room);
    }
    prospects->nodes[prospects->n_nodes] = (Prospect){.letter = letter};
    return prospects->n_nodes++;
}

/* What abilities add to a hit if each gifted tile that could lie in it does, at any combo. */
static int most_bonus(const Survey *survey, const Hit *hit)
{
    int bonus = 0;
    for (int i = 0; i < survey->n_gifted; i++) {
        const Tile *tile = survey->gifted[i];
        const Ability *ability = tile->ability;
        gboolean fits = FALSE;
        for (int k = 0; k < hit->letters.length; k++) {
            const Cell *cell = &survey->row->at[hit->start + k];
            const gboolean writes =
                letter_family(hit->letters.at[k]) == letter_family(tile->letter);
            fits |= !cell->given && (cell->changes || writes);
        }
        if (fits && (ability->min_combo ||
                     weakness_is_met(&ability->condition, &hit->letters, &hit->facts)))
            bonus += ability->power;
    }
    return bonus;
}

static void note_word(Survey *survey, Prospect *node, WordCursor cursor, int cell, int tiles)
{
    const WordFacts facts = dictionary_facts(survey->terms->dictionary, cursor);
    if (facts.tier < survey->terms->vocabulary || !tiles)
        return;
    Hit hit = {.start = survey->start, .letters = survey->letters, .facts = facts};
    hit.bonus = most_bonus(survey, &hit);
    hit_score(&hit, survey->terms, survey->row);
    node->is_hit = TRUE;
    node->power = hit.power;
    node->weak = hit.weak;
    if (cell <= survey->last_combo_cell)
        survey->prospects->combo_starts[cell] |= CELL_BIT(survey->start);
}

static void adopt(Survey *survey, guint32 parent_id, guint32 elder, guint32 child_id, int cell)
{
    Prospect *nodes = survey->prospects->nodes;
    Prospect *parent = &nodes[parent_id];
    const Prospect *child = &nodes[child_id];
    const Hit hit = {.power = child->power, .weak = child->weak};
    const int total = hit_total(&hit, survey->terms->n_targets) + child->total_ahead;
    const int combo = (child->is_hit && cell <= survey->last_combo_cell) + child->combo_ahead;

    parent->total_ahead = MAX(parent->total_ahead, total);
    parent->combo_ahead = MAX(parent->combo_ahead, combo);
    if (elder)
        nodes[elder].next_sibling = child_id;
    else
        parent->first_child = child_id;
}

/* The next letter that could stand on a cell, given the one before and how many came before. */
static Letter next_choice(const Survey *survey, const Cell *cell, WordCursor cursor, int count,
                          Letter previous)
{
    if (cell->given || cell->changes)
        return count ? NO_LETTER : cell->given ? cell->letter : cell->change_letter;
    if (survey->any_letters)
        return dictionary_next_letter(survey->terms->dictionary, cursor, previous);
    return survey->choices[count];
}

/* Gives `parent` a child for each letter on `at` that leads to a hit. */
static void explore(Survey *survey, guint32 parent, WordCursor cursor, int at, int tiles)
{
    Prospects *prospects = survey->prospects;
    const Cell *cell = &survey->row->at[at];
    const int spends = !survey->any_letters && !cell->given && !cell->changes;
    guint32 elder = 0;
    Letter letter = NO_LETTER;

    for (int count = 0; (letter = next_choice(survey, cell, cursor, count, letter)); count++) {
        const WordCursor next = dictionary_step(survey->terms->dictionary, cursor, letter);
        if (word_cursor_is_lost(next))
            continue;
        int *tiles_left = &survey->tiles_left[letter_family(letter)];
        if (*tiles_left < spends)
            continue;

        const guint32 child = add_node(prospects, letter);
        *tiles_left -= spends;
        survey->letters.at[survey->letters.length++] = letter;
        note_word(survey, &prospects->nodes[child], next, at, tiles + !cell->given);
        if (at < survey->last_cell)
            explore(survey, child, next, at + 1, tiles + !cell->given);
        survey->letters.at[--survey->letters.length] = NO_LETTER;
        *tiles_left += spends;

        if (prospects->nodes[child].is_hit || prospects->nodes[child].first_child) {
            adopt(survey, parent, elder, child, at);
            elder = child;
        } else {
            prospects->n_nodes--;
        }
    }
}

/* The first wall after the start that hits from earlier starts cannot have worn away. */
static int first_sure_wall(const Survey *survey)
{
    int cell = survey->start + 1;
    while (cell < ROW_CELLS - 1 &&
           survey->row->at[cell].wall <= __builtin_popcount(survey->prospects->combo_starts[cell]))
        cell++;
    return cell;
}

static void take_stock(Survey *survey, const Hand *hand)
{
    for (int slot = 0; slot < hand->count; slot++) {
        const Tile *tile = &hand->at[slot];
        survey->tiles_left[letter_family(tile->letter)]++;
        if (tile->ability && tile->ability->power)
            survey->gifted[survey->n_gifted++] = tile;
    }
    int count = 0;
    for (int letter = 1; letter <= N_LETTERS; letter++)
        if (survey->tiles_left[letter_family(letter)])
            survey->choices[count++] = letter;
}

void prospects_init(Prospects *prospects, const Terms *terms, const Row *row, const Hand *hand)
{
    Survey survey = {.prospects = prospects, .terms = terms, .row = row, .any_letters = !hand};
    if (hand)
        take_stock(&survey, hand);

    *prospects = (Prospects){0};
    add_node(prospects, NO_LETTER);
    for (survey.start = 0; survey.start < ROW_CELLS - 1; survey.start++) {
        survey.last_combo_cell = first_sure_wall(&survey);
        survey.last_cell = terms->soft_walls ? ROW_CELLS - 1 : survey.last_combo_cell;
        const guint32 root = add_node(prospects, NO_LETTER);
        prospects->roots[survey.start] = root;
        explore(&survey, root, WORD_CURSOR_START, survey.start, 0);
    }
}

void prospects_clear(Prospects *prospects)
{
    g_free(prospects->nodes);
}
