#include "gloss-votes.h"

#include "errors.h"
#include "gloss.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_GLOSSES = 4,
    MAX_SENSES = 6,

    /* What speaks for one sense of a noun, against a cost of 1 for each sense before it. */
    MERIT_OF_FIRST = 1,
    MERIT_OF_AGREEMENT = 5,
    MERIT_OF_SYNONYM = 3,
    MERIT_OF_CASE = 12,
};

struct GlossVoter {
    WordNet *wordnet;
    GHashTable *table;     /* "lemma.sense" or a file's number → Votes */
    GHashTable *listed;    /* Synset → its Votes in the table */
    GHashTable *inherited; /* Synset → Votes or NULL, filled in as they are asked for */
};

static gboolean list_synsets(GlossVoter *voter, const char *path, GError **error)
{
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, voter->table);
    for (gpointer key = NULL, votes = NULL; g_hash_table_iter_next(&rows, &key, &votes);) {
        const char *dot = strrchr(key, '.');
        if (!dot)
            continue;
        g_autofree char *lemma = g_strndup(key, dot - (const char *)key);
        const GPtrArray *senses = wordnet_senses(voter->wordnet, lemma);
        const gulong number = strtoul(dot + 1, NULL, 10);
        if (!senses || number < 1 || number > senses->len)
            return fail(error, "%s: WordNet has no %s", path, (const char *)key);
        if (!g_hash_table_insert(voter->listed, senses->pdata[number - 1], votes))
            return fail(error, "%s: %s is listed under two names", path, (const char *)key);
    }
    return TRUE;
}

GlossVoter *gloss_voter_new(const char *wordnet_folder, const char *table_path, GError **error)
{
    g_autoptr(GlossVoter) voter = g_new0(GlossVoter, 1);
    voter->listed = g_hash_table_new(NULL, NULL);
    voter->inherited = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    voter->wordnet = wordnet_read(wordnet_folder, error);
    voter->table = voter->wordnet ? vote_table_read(table_path, error) : NULL;
    if (!voter->table || !list_synsets(voter, table_path, error))
        return NULL;
    return g_steal_pointer(&voter);
}

void gloss_voter_free(GlossVoter *voter)
{
    g_hash_table_unref(voter->inherited);
    g_hash_table_unref(voter->listed);
    g_clear_pointer(&voter->table, g_hash_table_unref);
    g_clear_pointer(&voter->wordnet, wordnet_free);
    g_free(voter);
}

/* The votes of the nearest listed synset up each line of hypernyms, or NULL if there is none. */
static const Votes *inherited_votes(GlossVoter *voter, const Synset *synset)
{
    gpointer known = g_hash_table_lookup(voter->listed, synset);
    if (known || g_hash_table_lookup_extended(voter->inherited, synset, NULL, &known))
        return known;

    Votes *votes = NULL;
    for (guint i = 0; i < synset->hypernyms->len; i++) {
        const Votes *above = inherited_votes(voter, synset->hypernyms->pdata[i]);
        if (above && votes)
            votes_raise(votes, above);
        else if (above)
            votes = g_memdup2(above, sizeof *above);
    }
    g_hash_table_insert(voter->inherited, (gpointer)synset, votes);
    return votes;
}

static Votes votes_of(GlossVoter *voter, const Synset *synset)
{
    const Votes *votes = inherited_votes(voter, synset);
    if (!votes) {
        char file[sizeof "99"];
        g_snprintf(file, sizeof file, "%02d", synset->file);
        votes = g_hash_table_lookup(voter->table, file);
    }
    return votes ? *votes : (Votes){0};
}

static ThemeSet themes_of(GlossVoter *voter, const Synset *synset)
{
    const Votes votes = votes_of(voter, synset);
    return votes_reaching(&votes, 1);
}

/* The glosses of one sense, and what is already known of it. */
typedef struct {
    GlossHead heads[MAX_GLOSSES];
    guint n_heads;
    const Votes *so_far;
} Context;

static gboolean has_synonym(const Context *context, const GlossHead *head, const Synset *synset)
{
    for (guint i = 0; i < context->n_heads; i++) {
        GPtrArray *senses = (GPtrArray *)context->heads[i].senses;
        if (senses && senses != head->senses && g_ptr_array_find(senses, synset, NULL))
            return TRUE;
    }
    return FALSE;
}

static int merit(GlossVoter *voter, const Context *context, const GlossHead *head, guint rank)
{
    const Synset *synset = head->senses->pdata[rank];
    const gboolean agrees = (themes_of(voter, synset) & votes_reaching(context->so_far, 3)) != 0;
    return (rank == 0 ? MERIT_OF_FIRST : -(int)rank) + agrees * MERIT_OF_AGREEMENT +
           has_synonym(context, head, synset) * MERIT_OF_SYNONYM +
           (synset_is_name(synset) == head->capitalised) * MERIT_OF_CASE;
}

static const Synset *likeliest_sense(GlossVoter *voter, const Context *context,
                                     const GlossHead *head)
{
    guint best = 0;
    for (guint rank = 1; rank < MIN(head->senses->len, MAX_SENSES); rank++)
        if (merit(voter, context, head, rank) > merit(voter, context, head, best))
            best = rank;
    return head->senses->pdata[best];
}

static Votes vote_on_head(GlossVoter *voter, const Context *context, const GlossHead *head)
{
    const Synset *likeliest = likeliest_sense(voter, context, head);
    if (synset_is_name(likeliest) && !head->capitalised)
        return (Votes){0};

    /* WordNet keeps the salmon that swims apart from the salmon that is eaten. */
    const ThemeSet as_food = themes_of(voter, likeliest) | THEME_BIT(THEME_FOOD);
    Votes votes = votes_of(voter, likeliest);
    for (guint i = 0; as_food != THEME_BIT(THEME_FOOD) && i < head->senses->len; i++) {
        const Votes other = votes_of(voter, head->senses->pdata[i]);
        if (votes_reaching(&other, 1) == as_food)
            votes_raise(&votes, &other);
    }
    return votes;
}

Votes gloss_voter_vote(GlossVoter *voter, const Sense *sense, const Votes *so_far)
{
    Context context = {.n_heads = MIN(sense->glosses->len, MAX_GLOSSES), .so_far = so_far};
    for (guint i = 0; i < context.n_heads; i++)
        context.heads[i] = gloss_head(sense->glosses->pdata[i], voter->wordnet);

    Votes sum = {0};
    int total_weight = 0;
    for (guint i = 0; i < context.n_heads; i++) {
        if (!context.heads[i].senses)
            continue;
        const int weight = i == 0 ? 2 : 1;
        const Votes votes = vote_on_head(voter, &context, &context.heads[i]);
        votes_add_share(&sum, &votes, weight, 1);
        total_weight += weight;
    }
    Votes average = {0};
    votes_add_share(&average, &sum, 1, MAX(total_weight, 1));
    return average;
}

Votes gloss_voter_vote_on_species(GlossVoter *voter, const char *text)
{
    const GPtrArray *senses = gloss_taxon(text, voter->wordnet);
    return senses ? votes_of(voter, senses->pdata[0]) : (Votes){0};
}
