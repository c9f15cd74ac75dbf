/* Which senses are offensive, and so are never shown. */
#pragma once

#include "edict.h"

typedef struct OffenceRules OffenceRules;

/* Reads the rules from the project's data folder. The caller owns them. */
OffenceRules *offence_rules_read(const char *data_folder, GError **error);
void offence_rules_free(OffenceRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OffenceRules, offence_rules_free)

/* Removes the offensive senses, which may leave none. Returns whether the first was one. */
gboolean offence_remove_senses(const OffenceRules *rules, EdictLine *line);
