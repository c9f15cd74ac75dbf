/* Runs the built nanamoji-cli as a person would, in the C locale. The player's data is in the
 * test's scratch folder. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct {
    int status;
    char *out;
    char *err;
} CliResult;

void cli_result_clear(CliResult *result);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CliResult, cli_result_clear)

/* `arguments` are split as a shell would split them. The caller clears the result. */
CliResult cli_run(const char *arguments);

/* The same, with text on its standard input. */
CliResult cli_run_with_input(const char *arguments, const char *input);

/* Runs a command that must succeed, with --json added. The caller owns what it printed. */
JsonObject *cli_json(const char *arguments);
