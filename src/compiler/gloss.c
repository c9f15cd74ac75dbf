#include "gloss.h"

#include <string.h>

/* Words that start what follows the head. */
static const char *const links[] = {
    "about",   "after",      "against", "along",  "among",   "around", "as",         "at",
    "before",  "being",      "between", "by",     "during",  "for",    "from",       "in",
    "into",    "made",       "near",    "of",     "on",      "over",   "such",       "that",
    "through", "to",         "under",   "used",   "when",    "where",  "which",      "while",
    "who",     "whose",      "with",    "within", "without", "worn",   "containing", "having",
    "using",   "consisting", "held",    "found",  NULL,
};

/* Words that hand the head on to what follows their "of". */
static const char *const portions[] = {
    "kind",   "type",  "sort", "species", "variety", "breed", "piece", "pair", "slice",
    "slices", "style", "cup",  "bowl",    "glass",   "drop",  "one",   NULL,
};

GStrv gloss_words(const char *text)
{
    static const char separators[] = " ,;:()\"!?";
    GPtrArray *words = g_ptr_array_new();
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        const gsize length = strcspn(text, separators);
        g_ptr_array_add(words, g_strndup(text, length));
        text += length;
    }
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

/* The gloss up to its first comma, without what is in brackets. The caller owns it. */
static char *first_clause(const char *gloss)
{
    GString *clause = g_string_new(NULL);
    int depth = 0;
    for (const char *p = gloss; *p && (depth > 0 || *p != ','); p++) {
        depth += *p == '(';
        if (depth == 0)
            g_string_append_c(clause, *p);
        depth -= depth > 0 && *p == ')';
    }
    return g_string_free(clause, FALSE);
}

static GlossHead look_up(const char *const *words, guint count, const WordNet *wordnet)
{
    g_autoptr(GString) form = g_string_new(words[0]);
    for (guint i = 1; i < count; i++)
        g_string_append(g_string_append_c(form, '_'), words[i]);
    g_string_ascii_down(form);

    return (GlossHead){wordnet_find_form(wordnet, form->str), g_ascii_isupper(*words[0])};
}

/* A participle before a link starts a clause too: "fish grilled with salt". */
static gboolean follows_head(const char *const *words)
{
    return g_strv_contains(links, words[0]) ||
           (g_str_has_suffix(words[0], "ed") && !g_str_has_suffix(words[0], "eed") &&
            strlen(words[0]) > strlen("shed") && words[1] && g_strv_contains(links, words[1]));
}

static GlossHead head_of_words(const char *const *words, const WordNet *wordnet)
{
    const guint count = g_strv_length((GStrv)words);
    if (count == 0)
        return (GlossHead){0};
    GlossHead head = look_up(words, count, wordnet);
    if (head.noun || g_strv_contains(links, words[0]))
        return head;

    guint end = 1;
    while (end < count && !follows_head(words + end))
        end++;
    if (end < count && g_str_equal(words[end], "of") && g_strv_contains(portions, words[end - 1]))
        return head_of_words(words + end + 1, wordnet);

    /* "Taking a bath" is an act, not a bath. */
    static const char *const articles[] = {"a", "an", "the", "one's", "someone's", NULL};
    for (guint i = 1; i < end; i++)
        if (g_str_has_suffix(words[0], "ing") && g_strv_contains(articles, words[i]))
            return head;

    for (guint start = 0; start < end && !head.noun; start++)
        head = look_up(words + start, end - start, wordnet);
    return head;
}

GlossHead gloss_head(const char *gloss, const WordNet *wordnet)
{
    g_autofree char *clause = first_clause(gloss);
    g_auto(GStrv) words = gloss_words(clause);
    return head_of_words((const char *const *)words, wordnet);
}

const Noun *gloss_taxon(const char *text, const WordNet *wordnet)
{
    const char *bracket = strchr(text, '(');
    g_auto(GStrv) words = gloss_words(bracket ? bracket : "");
    for (GStrv word = words; *word; word++) {
        if (!g_ascii_isupper(**word))
            continue;
        g_autofree char *name = g_ascii_strdown(*word, -1);
        g_autofree char *genus = g_strconcat("genus_", name, NULL);
        const gboolean is_family = g_str_has_suffix(name, "idae") || g_str_has_suffix(name, "ceae");
        const Noun *taxon = wordnet_find(wordnet, is_family ? name : genus);
        if (taxon)
            return taxon;
    }
    return NULL;
}
