/* Branch and bound, filling the row from the left. The prospects say the most that a beginning can
 * come to; whatever survives to the last cell goes to judge(), which has the last word. */
#include "solver.h"

#include "prospects.h"
#include "scan.h"

#include <string.h>

enum {
    MAX_OPTIONS = N_LETTERS + 1, /* a full hand has fewer: 20 tiles of three voicings */
    MIN_FILLS_TO_REMEMBER = 1000,
};

/* All that the rest of the search depends on, with no padding: it is hashed as bytes. */
typedef struct {
    guint32 nodes[ROW_CELLS]; /* the prospect that each start has reached, or 0 */
    gint32 sums[MAX_TARGETS];
    guint32 spent; /* a bit for each slot of the hand */
    gint32 harm;
    Scan scan;
    guint8 tiles;
    guint8 cell; /* the next to fill */
    guint8 has_hit;
    guint8 zero[3];
} Position;

G_STATIC_ASSERT(sizeof(Position) == sizeof(guint32) * (ROW_CELLS + MAX_TARGETS + 2) + sizeof(Scan) + 6);

/* A way to fill one cell. */
typedef struct {
    Tile tile;
    guint32 slot;  /* its bit in `spent` */
    guint32 needs; /* the slots of its twins, which are spent first so that no play comes twice */
} Option;

typedef struct {
    Position position;
    const Option *option;
    gint64 bound;
} Branch;

/* How often a position has been searched, and the last in letter order of the ways there. */
typedef struct {
    Position position;
    int count;
    Play last;
} Visit;

typedef struct {
    const Puzzle *puzzle;
    Prospects prospects;
    Option options[MAX_OPTIONS]; /* the first places nothing */
    int n_options;
    int remember_until; /* positions up to this cell go in `visits` */
    GHashTable *visits;
    Play play;
    Solution *solutions;
    int n_solutions;
    int wanted;
    GCancellable *cancellable;
} Search;

static int compare_letters(const Play *a, const Play *b, int n_cells)
{
    for (int cell = 0; cell < n_cells; cell++)
        if (a->at[cell].letter != b->at[cell].letter)
            return a->at[cell].letter - b->at[cell].letter;
    return 0;
}

/* Negative if the play being built, with these figures and `n_cells` filled, beats `other`. */
static int compare_to(const Search *search, gint64 total, int harm, int tiles, int n_cells,
                      const Solution *other)
{
    if (total != other->total)
        return total > other->total ? -1 : 1;
    if (harm != other->harm)
        return harm - other->harm;
    if (tiles != other->tiles)
        return tiles - other->tiles;
    return compare_letters(&search->play, &other->play, n_cells);
}

static void offer(Search *search, int tiles)
{
    Judgement judged;
    judge(search->puzzle->terms, search->puzzle->row, &search->play, &judged);

    int place = search->n_solutions;
    while (place > 0 && compare_to(search, judged.total, judged.harm, tiles, ROW_CELLS,
                                   &search->solutions[place - 1]) < 0)
        place--;
    if (place == search->wanted)
        return;
    search->n_solutions = MIN(search->n_solutions + 1, search->wanted);
    memmove(&search->solutions[place + 1], &search->solutions[place],
            (search->n_solutions - place - 1) * sizeof(Solution));
    search->solutions[place] = (Solution){search->play, judged.total, judged.harm, tiles};
}

/* Whether a shield will stand whatever follows. */
static gboolean shield_holds(const Search *search, const Position *position, int shield)
{
    int wear = 0;
    for (int start = 0; start <= shield; start++) {
        if (position->scan.beyond & CELL_BIT(start))
            continue;
        int endings = 0;
        for (int last = MAX(shield, position->cell); last < ROW_CELLS; last++)
            endings += (search->prospects.combo_starts[last] & CELL_BIT(start)) != 0;
        wear += MIN(endings, search->prospects.nodes[position->nodes[start]].combo_ahead);
    }
    return position->scan.shields[shield] > wear;
}

/* The most that a position can come to, or -1 if it can have no hit. */
static gint64 bound(const Search *search, const Position *position)
{
    const Terms *terms = search->puzzle->terms;
    gint64 sum = 0;
    int combo = position->scan.combo;
    int shields = 0;
    gboolean can_hit = position->has_hit;

    for (int target = 0; target < terms->n_targets; target++)
        sum += position->sums[target];
    for (int cell = 0; cell < ROW_CELLS; cell++) {
        const Prospect *node = &search->prospects.nodes[position->nodes[cell]];
        sum += node->total_ahead;
        combo += position->scan.beyond & CELL_BIT(cell) ? 0 : node->combo_ahead;
        can_hit |= node->first_child != 0;
        shields += position->scan.shields[cell] && shield_holds(search, position, cell);
    }
    return can_hit ? strike_power(terms, sum, combo, shields) : -1;
}

/* Writes `letter` on the position's next cell. `children` are where each start's search for it
 * begins; they only move forward, as the letters of one cell are tried in order. */
static void write_letter(const Search *search, Position *position, Letter letter,
                         guint32 *children)
{
    const Prospect *nodes = search->prospects.nodes;
    const int cell = position->cell;
    CellSet words = 0;

    for (int start = 0; start <= cell; start++) {
        while (children[start] && nodes[children[start]].letter < letter)
            children[start] = nodes[children[start]].next_sibling;
        position->nodes[start] = nodes[children[start]].letter == letter ? children[start] : 0;
        words |= nodes[position->nodes[start]].is_hit << start;
    }
    const ScanHits hits = scan_letter(&position->scan, cell, words);
    position->has_hit |= hits.all != 0;

    for (int start = 0; start <= cell; start++) {
        const Prospect *node = &nodes[position->nodes[start]];
        if (hits.all & CELL_BIT(start)) {
            const Hit hit = {.power = node->power, .weak = node->weak};
            for (int target = 0; target < search->puzzle->terms->n_targets; target++)
                position->sums[target] += hit_power_against(&hit, target);
        }
        if (!node->first_child || !(position->scan.open & CELL_BIT(start))) {
            position->nodes[start] = 0;
            position->scan.open &= ~CELL_BIT(start);
            position->scan.beyond &= ~CELL_BIT(start);
        }
    }
}

static void advance(const Search *search, Position *position, const Option *option,
                    guint32 *children)
{
    const Row *row = search->puzzle->row;
    const Tile *tile = &option->tile;
    const Letter letter = cell_letter_with(&row->at[position->cell], tile);
    if (letter) {
        write_letter(search, position, letter, children);
    } else {
        scan_gap(&position->scan);
        memset(position->nodes, 0, (position->cell + 1) * sizeof *position->nodes);
    }
    if (tile->letter) {
        position->tiles++;
        position->spent |= option->slot;
        position->harm += spike_harm(row, position->cell, tile) + shock_harm(row, tile);
    }
    /* Walls behind stop nothing more, and forgetting them lets more positions meet. */
    memset(position->scan.walls, 0, (position->cell + 1) * sizeof *position->scan.walls);
    position->cell++;
}

static gboolean is_hopeless(const Search *search, const Branch *branch)
{
    const Position *position = &branch->position;
    const int harm_below = search->puzzle->harm_below;
    if (branch->bound < 0 || (harm_below && position->harm >= harm_below))
        return TRUE;
    return search->n_solutions == search->wanted &&
           compare_to(search, branch->bound, position->harm, position->tiles, position->cell,
                      &search->solutions[search->wanted - 1]) > 0;
}

/* Beginnings that reach one position have the same endings, so only the first few in letter order
 * can be wanted. Without this, a row of walls has billions of plays that tie. */
static gboolean is_covered(Search *search, const Position *position)
{
    if (position->cell > search->remember_until || position->tiles < 2)
        return FALSE;
    Visit *visit = g_hash_table_lookup(search->visits, position);
    if (!visit) {
        visit = g_new0(Visit, 1);
        visit->position = *position;
        g_hash_table_add(search->visits, visit);
    }
    const gboolean is_later = compare_letters(&search->play, &visit->last, position->cell) > 0;
    if (visit->count >= search->wanted)
        return is_later;
    visit->count++;
    if (is_later)
        visit->last = search->play;
    return FALSE;
}

/* Fills `branches` with the hopeful ways to fill the next cell, and `order` with them best first. */
static int branch_out(Search *search, const Position *from, Branch *branches, guint8 *order)
{
    guint32 children[ROW_CELLS];
    for (int start = 0; start < ROW_CELLS; start++)
        children[start] = search->prospects.nodes[from->nodes[start]].first_child;

    const int n_options = search->puzzle->row->at[from->cell].given ? 1 : search->n_options;
    int count = 0;
    for (const Option *option = search->options; option < search->options + n_options; option++) {
        if (from->spent & option->slot || (from->spent & option->needs) != option->needs)
            continue;
        Branch *branch = &branches[count];
        branch->position = *from;
        branch->option = option;
        advance(search, &branch->position, option, children);
        branch->bound = bound(search, &branch->position);
        search->play.at[from->cell] = option->tile;
        if (is_hopeless(search, branch))
            continue;

        int place = count;
        for (; place > 0 && branches[order[place - 1]].bound < branch->bound; place--)
            order[place] = order[place - 1];
        order[place] = count++;
    }
    return count;
}

static void search_from(Search *search, const Position *position)
{
    if (position->cell == ROW_CELLS) {
        offer(search, position->tiles);
        return;
    }
    if (g_cancellable_is_cancelled(search->cancellable) || is_covered(search, position))
        return;

    Branch branches[MAX_OPTIONS];
    guint8 order[MAX_OPTIONS];
    const int count = branch_out(search, position, branches, order);
    for (int i = 0; i < count; i++) {
        const Branch *branch = &branches[order[i]];
        search->play.at[position->cell] = branch->option->tile;
        if (!is_hopeless(search, branch))
            search_from(search, &branch->position);
    }
}

static void list_options(Search *search, const Hand *hand)
{
    search->n_options = 1;
    for (int letter = 1; letter <= N_LETTERS; letter++) {
        const Letter family = letter_family(letter);
        if (!hand)
            search->options[search->n_options++].tile.letter = letter;
        for (int slot = 0; hand && slot < hand->count; slot++) {
            if (hand->at[slot].letter < family ||
                hand->at[slot].letter >= family + letter_voicings(family))
                continue;
            Option *option = &search->options[search->n_options++];
            *option = (Option){.tile = hand->at[slot], .slot = 1U << slot};
            option->tile.letter = letter;
            for (int twin = 0; twin < slot; twin++)
                if (tiles_alike(&hand->at[twin], &hand->at[slot]))
                    option->needs |= 1U << twin;
        }
    }
}

/* The last cell from which enough fills remain to repay remembering a position, or -1. */
static int last_cell_to_remember(const Search *search)
{
    /* What an ability gives depends on where its tile lies, which a position does not record. */
    for (int i = 0; i < search->n_options; i++)
        if (search->options[i].tile.ability)
            return -1;

    int fills = 1;
    int cell = ROW_CELLS;
    while (cell >= 0 && fills < MIN_FILLS_TO_REMEMBER)
        if (--cell >= 0 && !search->puzzle->row->at[cell].given)
            fills *= search->n_options;
    return cell;
}

static guint hash_position(gconstpointer position)
{
    guint32 words[sizeof(Position) / sizeof(guint32)];
    memcpy(words, position, sizeof words);
    guint hash = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
        hash = (hash ^ hash >> 15 ^ words[i]) * 0x9E3779B1U;
    return hash;
}

static gboolean equal_positions(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Position)) == 0;
}

int solve(const Puzzle *puzzle, Solution *solutions, int wanted, GCancellable *cancellable)
{
    g_autoptr(GHashTable) visits =
        g_hash_table_new_full(hash_position, equal_positions, g_free, NULL);
    Search search = {.puzzle = puzzle,
                     .visits = visits,
                     .solutions = solutions,
                     .wanted = wanted,
                     .cancellable = cancellable};
    list_options(&search, puzzle->hand);
    search.remember_until = last_cell_to_remember(&search);
    prospects_init(&search.prospects, puzzle->terms, puzzle->row, puzzle->hand);

    Position start = {.scan = scan_begin(puzzle->row, puzzle->terms->soft_walls)};
    memcpy(start.nodes, search.prospects.roots, sizeof start.nodes);
    search_from(&search, &start);
    prospects_clear(&search.prospects);
    return search.n_solutions;
}

Solution solve_best(const Puzzle *puzzle)
{
    Solution best = {0};
    solve(puzzle, &best, 1, NULL);
    return best;
}

Solution solve_par(const Terms *terms, const Row *row, const Hand *hand)
{
    Terms common = *terms;
    common.vocabulary = TIER_COMMON;
    common.halved = FALSE;
    return solve_best(&(Puzzle){&common, row, hand});
}
