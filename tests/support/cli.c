#include "cli.h"

#include "fixtures.h"

#include <gio/gio.h>

void cli_result_clear(CliResult *result)
{
    g_free(result->out);
    g_free(result->err);
}

static GSubprocess *launch(const char *arguments)
{
    g_autofree char *program =
        g_shell_quote(g_test_get_filename(G_TEST_BUILT, "..", "src", "nanamoji-cli", NULL));
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", scratch_folder(), TRUE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);

    g_autoptr(GError) error = NULL;
    GSubprocess *process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
    g_assert_no_error(error);
    return process;
}

CliResult cli_run_with_input(const char *arguments, const char *input)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process = launch(arguments);
    CliResult result = {0};
    g_subprocess_communicate_utf8(process, input, NULL, &result.out, &result.err, &error);
    g_assert_no_error(error);
    g_assert_true(g_subprocess_get_if_exited(process));
    result.status = g_subprocess_get_exit_status(process);
    return result;
}

CliResult cli_run(const char *arguments)
{
    return cli_run_with_input(arguments, NULL);
}

JsonObject *cli_json(const char *arguments)
{
    g_autofree char *with_json = g_strconcat(arguments, " --json", NULL);
    g_auto(CliResult) result = cli_run(with_json);
    g_assert_cmpstr(result.err, ==, "");
    g_assert_cmpint(result.status, ==, 0);

    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) root = json_from_string(result.out, &error);
    g_assert_no_error(error);
    return json_node_dup_object(root);
}
