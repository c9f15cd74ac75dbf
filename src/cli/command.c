#include "command.h"

#include <glib/gi18n.h>

gboolean wrong_call(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean read_difficulty(const char *id, Difficulty *difficulty, GError **error)
{
    return !id || difficulty_from_id(id, difficulty) ||
           wrong_call(error, _("“%s” is not a difficulty; they are learner, normal and expert"),
                      id);
}

/* Drops the program's name, and the "--" that GOptionContext leaves before a dashed argument. */
static void keep_only_arguments(GStrv arguments)
{
    gboolean seen_dashes = FALSE;
    GStrv kept = arguments;
    for (GStrv each = arguments; *each; each++) {
        const gboolean is_dashes = !seen_dashes && g_str_equal(*each, "--");
        seen_dashes |= is_dashes;
        if (each == arguments || is_dashes)
            g_free(*each);
        else
            *kept++ = *each;
    }
    *kept = NULL;
}

gboolean call_parse(Call *call, const GOptionEntry *options, guint least, guint most,
                    GError **error)
{
    gboolean adult = FALSE;
    const GOptionEntry shared[] = {
        {"adult", 0, 0, G_OPTION_ARG_NONE, &adult, N_("Count and show adult words too")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_("Print JSON")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(call->usage);
    g_option_context_set_summary(context, call->summary);
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);

    g_autoptr(GError) failure = NULL;
    if (!g_option_context_parse_strv(context, &call->arguments, &failure))
        return wrong_call(error, "%s", failure->message);
    keep_only_arguments(call->arguments);
    game_set_audience(call->game, adult ? AUDIENCE_ADULT : AUDIENCE_FAMILY);

    const guint count = g_strv_length(call->arguments);
    if (count > most)
        return wrong_call(error, _("“%s” is one argument too many"), call->arguments[most]);
    return count >= least || wrong_call(error, _("An argument is missing"));
}
