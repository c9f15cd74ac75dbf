/* The vote on one word's themes, by the tables in data/lexicon. */
#pragma once

#include "edict.h"
#include "juman.h"
#include "theme.h"

typedef struct ThemeRules ThemeRules;

/* The caller owns the rules. */
ThemeRules *theme_rules_read(const char *wordnet_folder, const char *data_folder, GError **error);
void theme_rules_free(ThemeRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ThemeRules, theme_rules_free)

/* `word` is JUMAN's noun for the word itself, and `hint` one that it may be, or be a kind of.
 * Either may be NULL. */
ThemeSet theme_rules_judge(const ThemeRules *rules, const EdictLine *line, const JumanWord *word,
                           const JumanWord *hint);
