#include "gloss-votes.h"

#include "errors.h"
#include "gloss.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_GLOSSES = 4,
    MAX_SENSES = 8,
};

/* What speaks for one sense of a noun against its others. Each point doubles its likelihood. */
enum {
    MERIT_BASE = 5,
    MERIT_OF_COMMONEST = 2,
    MERIT_OF_UNATTESTED = -2,
    MERIT_OF_SYNONYM = 3,
    MERIT_OF_CAPITAL = 5,
    MERIT_OF_PLAIN_THING = 1,
    VOTES_PER_MERIT = 3,
    MAX_MERIT = 20,
};

struct GlossVoter {
    WordNet *wordnet;
    GHashTable *table;     /* "lemma", "lemma.sense" or a file's number → Votes */
    GHashTable *listed;    /* Synset → its Votes in the table */
    GHashTable *inherited; /* Synset → Votes or NULL, filled in as they are asked for */
};

static gboolean list_synsets(GlossVoter *voter, const char *path, GError **error)
{
    GHashTableIter rows;
    g_hash_table_iter_init(&rows, voter->table);
    for (gpointer key = NULL, votes = NULL; g_hash_table_iter_next(&rows, &key, &votes);) {
        if (g_ascii_isdigit(*(const char *)key))
            continue;
        const char *dot = strrchr(key, '.');
        g_autofree char *lemma = g_strndup(key, strcspn(key, "."));
        const Noun *noun = wordnet_find(voter->wordnet, lemma);
        const gulong number = dot ? strtoul(dot + 1, NULL, 10) : 1;
        if (!noun || !g_str_equal(noun->lemma, lemma) || number < 1 || number > noun->senses->len)
            return fail(error, "%s: WordNet has no %s", path, (const char *)key);
        if (dot && !g_hash_table_insert(voter->listed, noun->senses->pdata[number - 1], votes))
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

static const Votes *file_votes(const GlossVoter *voter, const Synset *synset)
{
    const char file[] = {(char)('0' + synset->file / 10), (char)('0' + synset->file % 10), '\0'};
    return g_hash_table_lookup(voter->table, file);
}

/* A term of baseball takes the theme sport from baseball, whatever kind of thing it is. */
static void add_topic(GlossVoter *voter, const Synset *topic, Votes *votes)
{
    const Votes *of_topic = inherited_votes(voter, topic);
    for (Theme theme = 0; of_topic && theme < N_THEMES; theme++)
        if (TOPIC_THEMES & THEME_BIT(theme))
            votes->count[theme] = MAX(votes->count[theme], of_topic->count[theme] / 2);
}

static Votes votes_of(GlossVoter *voter, const Synset *synset)
{
    const Votes *inherited = inherited_votes(voter, synset);
    Votes votes = {0};
    votes_add(&votes, inherited ? inherited : file_votes(voter, synset));
    if (synset->topic)
        add_topic(voter, synset->topic, &votes);
    return votes;
}

/* The glosses of one sense, and what is already known of it. */
typedef struct {
    GlossHead heads[MAX_GLOSSES];
    guint n_heads;
    const Votes *so_far;
} Context;

static gboolean has_synonym(const Context *context, const Noun *noun, const Synset *synset)
{
    for (guint i = 0; i < context->n_heads; i++) {
        const Noun *other = context->heads[i].noun;
        if (other && other != noun && g_ptr_array_find(other->senses, synset, NULL))
            return TRUE;
    }
    return FALSE;
}

/* The votes that the synset's themes have so far, on average. */
static int agreement(const Votes *of_synset, const Votes *so_far)
{
    int sum = 0;
    int n_themes = 0;
    for (Theme theme = 0; theme < N_THEMES; theme++) {
        if (of_synset->count[theme] >= VOTES_NEEDED / 2) {
            sum += so_far->count[theme];
            n_themes++;
        }
    }
    return sum / MAX(n_themes, 1);
}

static int frequency_merit(const Noun *noun, guint rank)
{
    if (noun->n_ranked == 0)
        return rank == 0;
    if (rank >= noun->n_ranked)
        return MERIT_OF_UNATTESTED;
    return rank == 0 ? MERIT_OF_COMMONEST : -(int)rank / 2;
}

/* WordNet counted senses in American prose, where a chameleon is a fickle person. A dictionary
 * that gives the bare word means the lizard. */
static int plainness_merit(const Votes *votes)
{
    const ThemeSet plain = THEME_BIT(THEME_ANIMAL) | THEME_BIT(THEME_FOOD) | THEME_BIT(THEME_BODY) |
                           THEME_BIT(THEME_CLOTHING) | THEME_BIT(THEME_COLOUR);
    const ThemeSet themes = votes_reaching(votes, VOTES_NEEDED);
    if (themes == THEME_BIT(THEME_PERSON))
        return -MERIT_OF_PLAIN_THING;
    return themes & plain ? MERIT_OF_PLAIN_THING : 0;
}

/* How likely one sense of a head is, beside its others. */
static int likelihood(const Context *context, const GlossHead *head, guint rank, const Votes *votes)
{
    const Synset *synset = head->noun->senses->pdata[rank];
    const gboolean is_name = noun_is_name(head->noun, synset);
    if (is_name && !head->capitalised)
        return 0;
    const int merit = MERIT_BASE + frequency_merit(head->noun, rank) + plainness_merit(votes) +
                      agreement(votes, context->so_far) / VOTES_PER_MERIT +
                      has_synonym(context, head->noun, synset) * MERIT_OF_SYNONYM +
                      is_name * MERIT_OF_CAPITAL;
    return 1 << CLAMP(merit, 0, MAX_MERIT);
}

/* WordNet keeps the salmon that swims apart from the salmon that is eaten. */
static void add_edible_sense(GlossVoter *voter, const Noun *noun, Votes *votes)
{
    const ThemeSet food = THEME_BIT(THEME_FOOD);
    const ThemeSet as_food = votes_reaching(votes, 1) | food;
    for (guint i = 0; as_food != food && i < noun->senses->len; i++) {
        const Votes other = votes_of(voter, noun->senses->pdata[i]);
        if (votes_reaching(&other, 1) == as_food)
            votes_raise(votes, &other);
    }
}

static Votes vote_on_head(GlossVoter *voter, const Context *context, const GlossHead *head)
{
    const Votes *of_lemma = g_hash_table_lookup(voter->table, head->noun->lemma);
    if (of_lemma)
        return *of_lemma;

    Average average = {0};
    for (guint rank = 0; rank < MIN(head->noun->senses->len, MAX_SENSES); rank++) {
        Votes votes = votes_of(voter, head->noun->senses->pdata[rank]);
        const int weight = likelihood(context, head, rank, &votes);
        if (votes.count[THEME_ANIMAL] > 0 || votes.count[THEME_PLANT] > 0)
            add_edible_sense(voter, head->noun, &votes);
        average_add(&average, &votes, weight);
    }
    return average_votes(&average);
}

/* A first gloss that is no English noun is often the word itself in romaji, and says nothing. A
 * later one hints that the word is not a thing. */
static int gloss_weight(const GlossHead *head, guint index)
{
    if (index == 0)
        return head->noun ? 4 : 0;
    return head->noun ? 2 : 1;
}

Votes gloss_voter_vote(GlossVoter *voter, const EdictSense *sense, const Votes *so_far)
{
    Context context = {.n_heads = MIN(sense->glosses->len, MAX_GLOSSES), .so_far = so_far};
    for (guint i = 0; i < context.n_heads; i++)
        context.heads[i] = gloss_head(sense->glosses->pdata[i], voter->wordnet);

    Average average = {0};
    for (guint i = 0; i < context.n_heads; i++) {
        const GlossHead *head = &context.heads[i];
        const Votes votes = head->noun ? vote_on_head(voter, &context, head) : (Votes){0};
        average_add(&average, &votes, gloss_weight(head, i));
    }
    return average_votes(&average);
}

Votes gloss_voter_vote_on_species(GlossVoter *voter, const char *text)
{
    const Noun *taxon = gloss_taxon(text, voter->wordnet);
    return taxon ? votes_of(voter, taxon->senses->pdata[0]) : (Votes){0};
}
