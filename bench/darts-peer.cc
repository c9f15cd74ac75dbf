#include "darts-peer.h"

#include <darts.h>
#include <vector>

struct Peer {
    Darts::DoubleArray trie;
};

namespace
{

const int base_power[] = {0, 0, 10, 40, 100, 200, 350, 550};
const int DEAD_END = -2; /* from traverse(), which gives -1 for the mere start of a word */

struct Fill {
    const Darts::DoubleArray &trie;
    const Row &row;
    std::vector<Letter> families;
    int held[N_LETTERS + 1];
    int voicings[N_LETTERS + 1];
    char letters[ROW_CELLS];
};

gint64 power_of(const Fill &fill)
{
    const Cell *cells = fill.row.at;
    int walls[ROW_CELLS] = {0}; /* the wear on each */
    int shields[ROW_CELLS] = {0};
    gint64 sum = 0;
    int combo = 0;

    for (int start = 0; start < ROW_CELLS - 1; start++) {
        size_t node = 0;
        bool has_tile = false;
        int weaken = 0;
        for (int end = start; end < ROW_CELLS && fill.letters[end]; end++) {
            size_t read = 0;
            const int found = fill.trie.traverse(&fill.letters[end], node, read, 1);
            const bool stops = end > start && cells[end].wall > walls[end];
            has_tile |= !cells[end].given;
            weaken = MAX(weaken, cells[end].weaken);
            if (found >= 0 && has_tile) {
                sum += base_power[end - start + 1] * (100 - weaken) / 100;
                combo++;
                walls[start]++;
                walls[end]++;
                for (int cell = start; cell <= end; cell++)
                    shields[cell]++;
            }
            if (found == DEAD_END || stops)
                break;
        }
    }
    gint64 power = sum * (90 + 10 * combo) / 100;
    for (int cell = 0; cell < ROW_CELLS; cell++)
        power >>= cells[cell].shield > shields[cell];
    return power;
}

gint64 best_from(Fill &fill, int at)
{
    if (at == ROW_CELLS)
        return power_of(fill);
    const Cell &cell = fill.row.at[at];
    fill.letters[at] = cell.letter;
    gint64 best = best_from(fill, at + 1);
    if (cell.given)
        return best;

    for (const Letter family : fill.families) {
        if (!fill.held[family])
            continue;
        fill.held[family]--;
        for (int voicing = 0; voicing < fill.voicings[family]; voicing++) {
            fill.letters[at] = cell.changes ? cell.change_letter : family + voicing;
            best = std::max(best, best_from(fill, at + 1));
        }
        fill.held[family]++;
    }
    return best;
}

} // namespace

Peer *peer_new(const Letters *words, gsize n_words)
{
    std::vector<const char *> keys;
    std::vector<size_t> lengths;
    for (const Letters *word = words; word < words + n_words; word++) {
        keys.push_back(reinterpret_cast<const char *>(word->at));
        lengths.push_back(word->length);
    }
    Peer *peer = new Peer;
    if (peer->trie.build(n_words, keys.data(), lengths.data()) != 0)
        g_error("darts could not index the words");
    return peer;
}

void peer_free(Peer *peer)
{
    delete peer;
}

gint64 peer_best_power(const Peer *peer, const Row *row, const Hand *hand)
{
    Fill fill = {peer->trie, *row, {}, {}, {}, {}};
    for (int slot = 0; slot < hand->count; slot++) {
        const Letter family = letter_family(hand->at[slot].letter);
        fill.voicings[family] = letter_voicings(family);
        if (!fill.held[family]++)
            fill.families.push_back(family);
    }
    return best_from(fill, 0);
}
