#include "word-index.h"

#include <string.h>

static const char index_magic[8] = "NMINDX1";

typedef struct {
    const Entry *const *entries; /* in letter order */
    GArray *nodes;
    WordIndex *header;
} Builder;

static int compare_letters(gconstpointer a, gconstpointer b)
{
    return letters_compare(&(*(const Entry *const *)a)->letters,
                           &(*(const Entry *const *)b)->letters);
}

static void count_word(WordIndex *header, const Letters *letters, Tier tier)
{
    header->n_words++;
    for (int i = 0; tier >= TIER_COMMON && i < letters->length; i++)
        header->common_letters[letters->at[i]]++;
}

/* Fills in node `id` from entries `first` to `end`, which share their first `depth` letters. */
static void build_node(Builder *builder, guint id, guint first, guint end, int depth)
{
    const Entry *const *entries = builder->entries;
    IndexNode node = {.first_child = builder->nodes->len};

    for (; first < end && entries[first]->letters.length == depth; first++) {
        node.themes |= entries[first]->themes;
        node.tier = MAX(node.tier, entries[first]->tier);
    }
    if (node.tier)
        count_word(builder->header, &entries[first - 1]->letters, node.tier);

    guint starts[N_LETTERS + 1];
    guint n_children = 0;
    for (guint i = first; i < end; i++) {
        const Letter letter = entries[i]->letters.at[depth];
        if (i > first && letter == entries[i - 1]->letters.at[depth])
            continue;
        starts[n_children++] = i;
        if (letter > INDEX_LOW_LETTERS)
            node.letters_high |= 1U << (letter - 1 - INDEX_LOW_LETTERS);
        else
            node.letters_low |= G_GUINT64_CONSTANT(1) << (letter - 1);
    }
    starts[n_children] = end;

    g_array_index(builder->nodes, IndexNode, id) = node;
    g_array_set_size(builder->nodes, builder->nodes->len + n_children);
    for (guint i = 0; i < n_children; i++)
        build_node(builder, node.first_child + i, starts[i], starts[i + 1], depth + 1);
}

GBytes *word_index_build(const GPtrArray *entries)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_sized_new(entries->len);
    for (guint i = 0; i < entries->len; i++)
        if (((const Entry *)entries->pdata[i])->letters.length)
            g_ptr_array_add(sorted, entries->pdata[i]);
    g_ptr_array_sort(sorted, compare_letters);

    g_autoptr(GArray) nodes = g_array_new(FALSE, TRUE, sizeof(IndexNode));
    g_array_set_size(nodes, INDEX_ROOT + 1);
    Builder builder = {(const Entry *const *)sorted->pdata, nodes, g_new0(WordIndex, 1)};
    build_node(&builder, INDEX_ROOT, 0, sorted->len, 0);

    const gsize size = sizeof(WordIndex) + nodes->len * sizeof(IndexNode);
    WordIndex *index = g_realloc(builder.header, size);
    memcpy(index->magic, index_magic, sizeof index_magic);
    index->n_nodes = nodes->len;
    memcpy(index->nodes, nodes->data, nodes->len * sizeof(IndexNode));
    return g_bytes_new_take(index, size);
}

const WordIndex *word_index_view(GBytes *bytes)
{
    gsize size = 0;
    const WordIndex *index = g_bytes_get_data(bytes, &size);
    const gboolean whole = size >= sizeof(WordIndex) &&
                           memcmp(index->magic, index_magic, sizeof index_magic) == 0 &&
                           size == sizeof(WordIndex) + index->n_nodes * sizeof(IndexNode);
    return whole ? index : NULL;
}

guint32 word_index_find(const WordIndex *index, const Letters *letters)
{
    guint32 node = INDEX_ROOT;
    for (int i = 0; i < letters->length; i++)
        node = word_index_step(index, node, letters->at[i]);
    return node;
}
