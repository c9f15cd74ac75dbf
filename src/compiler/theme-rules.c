#include "theme-rules.h"

#include "gloss-votes.h"
#include "gloss.h"

#include <string.h>

enum {
    MAX_SENSES = 3,
    VOTES_TO_BEAR_OUT = 9,     /* from the word as a whole, for a theme of a later sense */
    VOTES_NEEDED_UNAIDED = 18, /* for a sense that is judged apart from its word */
};

typedef enum {
    TABLE_JUMAN,
    TABLE_TAGS,
    TABLE_ENDINGS,
    TABLE_KEYWORDS,
    N_TABLES,
} Table;

struct ThemeRules {
    GHashTable *tables[N_TABLES];
    GlossVoter *glosses;
};

ThemeRules *theme_rules_read(const char *wordnet_folder, const char *data_folder, GError **error)
{
    static const char *const files[N_TABLES] = {
        [TABLE_JUMAN] = "votes-juman.tsv",
        [TABLE_TAGS] = "votes-tags.tsv",
        [TABLE_ENDINGS] = "votes-endings.tsv",
        [TABLE_KEYWORDS] = "votes-keywords.tsv",
    };
    g_autoptr(ThemeRules) rules = g_new0(ThemeRules, 1);
    for (Table table = 0; table < N_TABLES; table++) {
        g_autofree char *path = g_build_filename(data_folder, "lexicon", files[table], NULL);
        rules->tables[table] = vote_table_read(path, error);
        if (!rules->tables[table])
            return NULL;
    }
    g_autofree char *path = g_build_filename(data_folder, "lexicon", "votes-wordnet.tsv", NULL);
    rules->glosses = gloss_voter_new(wordnet_folder, path, error);
    return rules->glosses ? g_steal_pointer(&rules) : NULL;
}

void theme_rules_free(ThemeRules *rules)
{
    for (Table table = 0; table < N_TABLES; table++)
        g_clear_pointer(&rules->tables[table], g_hash_table_unref);
    g_clear_pointer(&rules->glosses, gloss_voter_free);
    g_free(rules);
}

static const Votes *votes_for(const ThemeRules *rules, Table table, const char *key)
{
    return key ? g_hash_table_lookup(rules->tables[table], key) : NULL;
}

/* A word's categories are its several senses. None counts against another, but each is less sure
 * to be the sense at hand. */
static Votes vote_by_categories(const ThemeRules *rules, const GPtrArray *categories)
{
    Votes votes = {0};
    votes_add(&votes, votes_for(rules, TABLE_JUMAN, categories->pdata[0]));
    for (guint i = 1; i < categories->len; i++) {
        const Votes *other = votes_for(rules, TABLE_JUMAN, categories->pdata[i]);
        if (other)
            votes_raise(&votes, other);
    }
    for (Theme theme = 0; categories->len > 1 && theme < N_THEMES; theme++)
        votes.count[theme] = MIN(votes.count[theme], votes.count[theme] * 3 / 4);
    return votes;
}

static Votes vote_by_juman(const ThemeRules *rules, const JumanWord *word)
{
    if (!word)
        return (Votes){0};
    Votes votes = vote_by_categories(rules, word->categories);
    for (guint i = 0; i < word->domains->len; i++)
        votes_add(&votes, votes_for(rules, TABLE_JUMAN, word->domains->pdata[i]));
    return votes;
}

/* The longest listed ending, which may be the whole headword. */
static const Votes *vote_by_ending(const ThemeRules *rules, const char *headword)
{
    const Votes *votes = NULL;
    for (const char *tail = headword; *tail && !votes; tail = g_utf8_next_char(tail))
        votes = votes_for(rules, TABLE_ENDINGS, tail);
    return votes;
}

static Votes vote_by_tags(const ThemeRules *rules, const Tags *tags)
{
    Votes votes = {0};
    votes_add(&votes, votes_for(rules, TABLE_TAGS, tags->field));
    if (tags->flags & TAG_SURU)
        votes_add(&votes, votes_for(rules, TABLE_TAGS, "vs"));
    if (tags->flags & TAG_QUALITY)
        votes_add(&votes, votes_for(rules, TABLE_TAGS, "adj-na"));
    if (tags->flags & TAG_PRONOUN)
        votes_add(&votes, votes_for(rules, TABLE_TAGS, "pn"));
    else if (!(tags->flags & TAG_NOUN))
        votes_add(&votes, votes_for(rules, TABLE_TAGS, "not-a-noun"));
    return votes;
}

/* Glosses repeat themselves, so only the strongest keyword for and against each theme counts. */
static Votes vote_by_keywords(const ThemeRules *rules, const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) words = gloss_words(lower);
    Votes most = {0};
    Votes least = {0};
    for (GStrv word = words; *word; word++) {
        g_autofree char *pair = word[1] ? g_strconcat(word[0], "_", word[1], NULL) : NULL;
        const Votes *of_pair = votes_for(rules, TABLE_KEYWORDS, pair);
        const Votes *votes = of_pair ? of_pair : votes_for(rules, TABLE_KEYWORDS, *word);
        word += of_pair != NULL;
        if (votes) {
            votes_raise(&most, votes);
            votes_lower(&least, votes);
        }
    }
    votes_add(&most, &least);
    return most;
}

/* A last word in brackets often names the kind: "sloth (animal)". */
static const Votes *vote_by_kind(const ThemeRules *rules, const EdictSense *sense)
{
    return votes_for(rules, TABLE_KEYWORDS, strrchr(sense->glosses->pdata[0], '('));
}

/* Adds the votes of a sense to those of its word. WordNet goes last, as the others guide it. */
static Votes vote_on_sense(const ThemeRules *rules, const EdictSense *sense, Votes votes)
{
    g_autofree char *text = edict_sense_text(sense);
    const Votes by_tags = vote_by_tags(rules, &sense->tags);
    const Votes by_keywords = vote_by_keywords(rules, text);
    const Votes by_species = gloss_voter_vote_on_species(rules->glosses, text);
    votes_add(&votes, &by_tags);
    votes_add(&votes, &by_keywords);
    votes_add(&votes, vote_by_kind(rules, sense));
    votes_add(&votes, &by_species);

    const Votes by_glosses = gloss_voter_vote(rules->glosses, sense, &votes);
    votes_add(&votes, &by_glosses);
    return votes;
}

static gboolean is_prominent(const EdictSense *sense)
{
    return sense->tags.flags & TAG_NOUN && !(sense->tags.flags & (TAG_DISUSED | TAG_SLANG));
}

/* Later senses are mostly figures of speech, and count only where the word bears them out. */
static ThemeSet judge_later_sense(const ThemeRules *rules, const EdictSense *sense,
                                  const Votes *of_word)
{
    const Votes votes = vote_on_sense(rules, sense, *of_word);
    return votes_reaching(&votes, VOTES_NEEDED) & votes_reaching(of_word, VOTES_TO_BEAR_OUT);
}

/* A loanword's second sense is often another word altogether: ボンネット is also a hat. */
static ThemeSet judge_second_loan(const ThemeRules *rules, const EdictLine *line)
{
    const gboolean is_loan =
        g_unichar_get_script(g_utf8_get_char(line->headword)) == G_UNICODE_SCRIPT_KATAKANA;
    if (!is_loan || line->senses->len < 2 || !is_prominent(edict_line_sense(line, 1)))
        return 0;
    const Votes votes = vote_on_sense(rules, edict_line_sense(line, 1), (Votes){0});
    return votes_reaching(&votes, VOTES_NEEDED_UNAIDED);
}

ThemeSet theme_rules_judge(const ThemeRules *rules, const EdictLine *line, const JumanWord *word,
                           const JumanWord *hint)
{
    Votes of_word = vote_by_juman(rules, word);
    const Votes of_hint = vote_by_juman(rules, hint);
    votes_add_share(&of_word, &of_hint, 1, 2);
    votes_add(&of_word, vote_by_ending(rules, line->headword));

    const Votes first = vote_on_sense(rules, edict_line_sense(line, 0), of_word);
    ThemeSet later = 0;
    for (guint i = 1; i < MIN(line->senses->len, MAX_SENSES); i++)
        if (is_prominent(edict_line_sense(line, i)))
            later |= judge_later_sense(rules, edict_line_sense(line, i), &of_word);

    /* What the first sense speaks against stays out: an ogre is no person, even as an insult. */
    return votes_reaching(&first, VOTES_NEEDED) | (later & votes_reaching(&first, 0)) |
           judge_second_loan(rules, line);
}
