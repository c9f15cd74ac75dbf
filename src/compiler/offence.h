/* Which senses and glosses are offensive, and so are never shown. */
#pragma once

#include "edict.h"

typedef struct OffenceRules OffenceRules;

/* Reads the rules from the project's data folder. The caller owns them. */
OffenceRules *offence_rules_read(const char *data_folder, GError **error);
void offence_rules_free(OffenceRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OffenceRules, offence_rules_free)

/* Removes the offensive senses and glosses, which may leave none. Returns whether the first sense
 * was or held one. */
gboolean offence_remove(const OffenceRules *rules, EdictLine *line);
