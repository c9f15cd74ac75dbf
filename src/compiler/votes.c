#include "votes.h"

#include "errors.h"
#include "lines.h"

#include <string.h>

enum {
    MOST_VOTES = 99
};

void votes_add_share(Votes *votes, const Votes *more, int parts, int whole)
{
    for (Theme theme = 0; more && theme < N_THEMES; theme++)
        votes->count[theme] += more->count[theme] * parts / whole;
}

void votes_add(Votes *votes, const Votes *more)
{
    votes_add_share(votes, more, 1, 1);
}

void votes_raise(Votes *votes, const Votes *other)
{
    for (Theme theme = 0; theme < N_THEMES; theme++)
        votes->count[theme] = MAX(votes->count[theme], other->count[theme]);
}

void votes_lower(Votes *votes, const Votes *other)
{
    for (Theme theme = 0; theme < N_THEMES; theme++)
        votes->count[theme] = MIN(votes->count[theme], other->count[theme]);
}

ThemeSet votes_reaching(const Votes *votes, int least)
{
    ThemeSet themes = 0;
    for (Theme theme = 0; theme < N_THEMES; theme++)
        if (votes->count[theme] >= least)
            themes |= THEME_BIT(theme);
    return themes;
}

void average_add(Average *average, const Votes *votes, int weight)
{
    votes_add_share(&average->sum, votes, weight, 1);
    average->weight += weight;
}

Votes average_votes(const Average *average)
{
    Votes votes = {0};
    for (Theme theme = 0; average->weight && theme < N_THEMES; theme++) {
        const int sum = average->sum.count[theme];
        votes.count[theme] = (sum + (sum < 0 ? -1 : 1) * average->weight / 2) / average->weight;
    }
    return votes;
}

static ThemeSet themes_named(const char *id)
{
    if (g_str_equal(id, "things"))
        return (THEME_BIT(THEME_MYTH + 1) - 1) & ~TOPIC_THEMES;
    Theme theme = 0;
    return theme_from_id(id, &theme) ? THEME_BIT(theme) : 0;
}

static gboolean parse_vote(const char *text, Votes *votes, GError **error)
{
    g_autofree char *id = g_strndup(text, strcspn(text, "+-"));
    const ThemeSet themes = themes_named(id);
    gint64 count = 0;
    if (!themes ||
        !g_ascii_string_to_signed(text + strlen(id), 10, -MOST_VOTES, MOST_VOTES, &count, NULL))
        return fail(error, "“%s” is not a vote such as food+8", text);

    for (Theme theme = 0; theme < N_THEMES; theme++)
        if (themes & THEME_BIT(theme))
            votes->count[theme] = (int)count;
    return TRUE;
}

static gboolean parse_votes(const char *text, Votes *votes, GError **error)
{
    g_auto(GStrv) items = g_strsplit(text, " ", -1);
    for (GStrv item = items; *item; item++)
        if (!g_str_equal(*item, "-") && !parse_vote(*item, votes, error))
            return FALSE;
    return TRUE;
}

static gboolean take_row(const char *const *fields, gpointer table, GError **error)
{
    Votes votes = {0};
    if (!parse_votes(fields[0], &votes, error))
        return FALSE;

    g_auto(GStrv) keys = g_strsplit(fields[1], " ", -1);
    for (GStrv key = keys; *key; key++)
        if (!g_hash_table_insert(table, g_strdup(*key), g_memdup2(&votes, sizeof votes)))
            return fail(error, "“%s” is listed twice", *key);
    return TRUE;
}

GHashTable *vote_table_read(const char *path, GError **error)
{
    g_autoptr(GHashTable) table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return rows_read(path, 2, take_row, table, error) ? g_steal_pointer(&table) : NULL;
}
