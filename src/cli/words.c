/* words search, words export and path. */
#include "command.h"
#include "errors.h"
#include "export.h"
#include "output.h"
#include "search.h"
#include "table.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

enum {
    ROWS_FOR_PEOPLE = 40
};

static void print_entries(const GPtrArray *entries)
{
    g_autoptr(TextTable) table = table_new("lllll", _("Reading"), _("Word"), _("Common"),
                                           _("Themes"), _("Meaning"), NULL);
    for (guint i = 0; i < MIN(entries->len, ROWS_FOR_PEOPLE); i++) {
        const Entry *entry = entries->pdata[i];
        g_auto(GStrv) ids = entry_theme_ids(entry);
        g_autofree char *themes = g_strjoinv(" ", ids);
        g_autofree char *gist = entry_gist(entry);
        table_add(table, "%s", entry_kana(entry));
        table_add(table, "%s", entry_kanji(entry));
        table_add(table, "%s", entry->tier >= TIER_COMMON ? _("yes") : "");
        table_add(table, "%s", themes);
        table_add(table, "%s", gist);
    }
    if (entries->len)
        table_print(table, stdout);
    else
        puts(_("No word matches."));
    if (entries->len > ROWS_FOR_PEOPLE)
        printf(_("These are the first %d of %u; --json lists them all.\n"), ROWS_FOR_PEOPLE,
               entries->len);
}

gboolean command_words_search(Call *call, GError **error)
{
    if (!call_parse(call, NULL, 1, G_MAXUINT, error))
        return FALSE;
    g_autofree char *text = g_strjoinv(" ", call->arguments);
    g_autoptr(Query) query = query_new(text);
    if (!*query->text)
        return fail(error, _("There is nothing to search for"));

    const Dictionary *dictionary = game_dictionary(call->game, error);
    g_autoptr(GPtrArray) entries =
        dictionary ? dictionary_search(dictionary, query, NULL, error) : NULL;
    if (entries && call->json)
        print_entries_json(query->kana, entries);
    else if (entries)
        print_entries(entries);
    return entries != NULL;
}

gboolean command_words_export(Call *call, GError **error)
{
    gboolean all = FALSE;
    gboolean unlocked = FALSE;
    const GOptionEntry options[] = {
        {"all", 0, 0, G_OPTION_ARG_NONE, &all, N_("Every entry that counts in play")},
        {"unlocked", 0, 0, G_OPTION_ARG_NONE, &unlocked, N_("The words that have been played")},
        G_OPTION_ENTRY_NULL,
    };
    if (!call_parse(call, options, 0, 0, error))
        return FALSE;
    if (all + unlocked != 1)
        return wrong_call(error, _("Give one of --all and --unlocked"));

    g_autoptr(GPtrArray) entries =
        export_entries(call->game, all ? COLLECTION_ALL : COLLECTION_UNLOCKED, error);
    if (!entries)
        return FALSE;
    if (call->json) {
        print_entries_json(NULL, entries);
        return TRUE;
    }
    g_autoptr(GOutputStream) out = g_unix_output_stream_new(STDOUT_FILENO, FALSE);
    return export_write(out, entries, WORD_FORMAT_CSV, error);
}

gboolean command_path(Call *call, GError **error)
{
    if (!call_parse(call, NULL, 0, 0, error))
        return FALSE;
    /* So that the path leads to tables. If it cannot be opened, where it is matters all the more. */
    game_store(call->game, NULL);
    if (call->json) {
        JsonObject *object = json_object_new();
        json_take_string(object, "path", g_filename_display_name(game_store_path(call->game)));
        print_json(object);
    } else {
        puts(game_store_path(call->game));
    }
    return TRUE;
}
