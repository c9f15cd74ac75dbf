/* What WordNet makes of a sense's glosses, as votes. */
#pragma once

#include "edict.h"
#include "votes.h"

typedef struct GlossVoter GlossVoter;

/* `table_path` gives the votes of synsets, which their kinds inherit. The caller owns the voter. */
GlossVoter *gloss_voter_new(const char *wordnet_folder, const char *table_path, GError **error);
void gloss_voter_free(GlossVoter *voter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GlossVoter, gloss_voter_free)

/* The votes of the first few glosses, averaged. An English noun has many senses, and the votes
 * already cast for the Japanese word, `so_far`, help to choose among them. */
Votes gloss_voter_vote(GlossVoter *voter, const EdictSense *sense, const Votes *so_far);

/* The votes for a species that a text names in Latin: none if it names none. */
Votes gloss_voter_vote_on_species(GlossVoter *voter, const char *text);
