#include "hit-tree.h"

enum {
    FIRST_ROOM = 1024
};

typedef struct {
    HitTree *tree;
    const ScoringContext *scoring;
    const Row *row;
    int tiles_left[N_LETTERS + 1]; /* by family */
    LetterSet writable[ROW_CELLS];
    gboolean any_letters;
    const Tile *gifted[HAND_MAX_TILES]; /* the tiles whose ability adds power */
    int n_gifted;
    int start;
    int last_cell;       /* that a window from this start can reach */
    int last_combo_cell; /* that it can reach and still add combo */
    Letters letters;
} Survey;

static guint32 add_node(HitTree *tree, const HitNode *node)
{
    if (tree->n_nodes == tree->room) {
        tree->room = MAX(FIRST_ROOM, tree->room * 2);
        tree->nodes = g_renew(HitNode, tree->nodes, tree->room);
    }
    tree->nodes[tree->n_nodes] = *node;
    return tree->n_nodes++;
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

static void note_word(Survey *survey, HitNode *node, WordCursor cursor, int cell, int tiles)
{
    const WordFacts facts = dictionary_facts(survey->scoring->dictionary, cursor);
    if (facts.tier < survey->scoring->vocabulary || !tiles)
        return;
    Hit hit = {.start = survey->start, .letters = survey->letters, .facts = facts};
    hit.bonus = most_bonus(survey, &hit);
    hit_score(&hit, survey->scoring, survey->row);
    node->is_hit = TRUE;
    node->power = hit.power;
    node->weak = hit.weak;
    node->total = hit_total(&hit, survey->scoring->n_targets);
    node->adds_combo = cell <= survey->last_combo_cell;
    survey->tree->combo_starts[cell] |= node->adds_combo << survey->start;
}

static void adopt(HitTree *tree, HitNode *parent, HitNode *child)
{
    parent->total_ahead = MAX(parent->total_ahead, child->total + child->total_ahead);
    parent->combo_ahead = MAX(parent->combo_ahead, child->adds_combo + child->combo_ahead);
    child->next_sibling = parent->first_child;
    parent->first_child = add_node(tree, child);
}

/* Gives `parent` a child for each letter on `at` that leads to a hit. */
static void explore(Survey *survey, HitNode *parent, WordCursor cursor, int at, int tiles)
{
    const Dictionary *dictionary = survey->scoring->dictionary;
    const Cell *cell = &survey->row->at[at];
    const int spends = !survey->any_letters && !cell->given && !cell->changes;
    LetterSet letters =
        letter_set_intersection(survey->writable[at], dictionary_next_letters(dictionary, cursor));

    for (Letter letter = NO_LETTER; (letter = letter_set_take(&letters));) {
        int *tiles_left = &survey->tiles_left[letter_family(letter)];
        if (*tiles_left < spends)
            continue;
        const WordCursor next = dictionary_step(dictionary, cursor, letter);
        HitNode child = {.letter = letter};

        *tiles_left -= spends;
        survey->letters.at[survey->letters.length++] = letter;
        note_word(survey, &child, next, at, tiles + !cell->given);
        if (at < survey->last_cell)
            explore(survey, &child, next, at + 1, tiles + !cell->given);
        survey->letters.at[--survey->letters.length] = NO_LETTER;
        *tiles_left += spends;

        if (child.is_hit || child.first_child)
            adopt(survey->tree, parent, &child);
    }
}

/* The first wall after the start that hits from earlier starts cannot have worn away. */
static int first_sure_wall(const Survey *survey)
{
    int cell = survey->start + 1;
    while (cell < ROW_CELLS - 1 &&
           survey->row->at[cell].wall <= __builtin_popcount(survey->tree->combo_starts[cell]))
        cell++;
    return cell;
}

/* Counts the hand's tiles, and returns the letters that they can write. */
static LetterSet take_stock(Survey *survey, const Hand *hand)
{
    LetterSet letters = {0};
    for (const Tile *tile = hand->at; tile < hand->at + hand->count; tile++) {
        const Letter family = letter_family(tile->letter);
        survey->tiles_left[family]++;
        for (int voicing = 0; family && voicing < letter_voicings(family); voicing++)
            letters = letter_set_union(letters, letter_set_of(family + voicing));
        if (tile->ability && tile->ability->power)
            survey->gifted[survey->n_gifted++] = tile;
    }
    return letters;
}

void hit_tree_init(HitTree *tree, const ScoringContext *scoring, const Row *row, const Hand *hand)
{
    Survey survey = {.tree = tree, .scoring = scoring, .row = row, .any_letters = !hand};
    const LetterSet in_hand = hand ? take_stock(&survey, hand) : ALL_LETTERS;
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        const Letter fixed =
            row->at[cell].given ? row->at[cell].letter : row->at[cell].change_letter;
        survey.writable[cell] = fixed ? letter_set_of(fixed) : in_hand;
    }

    *tree = (HitTree){scoring, row};
    add_node(tree, &(HitNode){0});
    for (survey.start = 0; survey.start < ROW_CELLS - 1; survey.start++) {
        survey.last_combo_cell = first_sure_wall(&survey);
        survey.last_cell = scoring->soft_walls ? ROW_CELLS - 1 : survey.last_combo_cell;
        HitNode root = {0};
        explore(&survey, &root, WORD_CURSOR_START, survey.start, 0);
        tree->roots[survey.start] = add_node(tree, &root);
    }
}

void hit_tree_clear(HitTree *tree)
{
    g_free(tree->nodes);
}
