/* restore. */
#include "command.h"
#include "errors.h"
#include "output.h"

#include <glib/gi18n.h>
#include <stdio.h>

static char *date_of(const Backup *backup)
{
    g_autoptr(GDateTime) made = g_date_time_new_from_unix_local(backup->made);
    return g_date_time_format(made, "%F %R");
}

void print_way_back(const Game *game)
{
    g_autoptr(Backup) backup = backup_find_last_good(game_store_path(game));
    g_autofree char *date = backup ? date_of(backup) : NULL;
    if (backup)
        fprintf(stderr,
                _("“nanamoji-cli restore” sets it aside and brings back the backup of %s.\n"),
                date);
    else
        fputs(_("There is no backup. “nanamoji-cli restore” sets it aside and starts afresh.\n"),
              stderr);
}

static gboolean check_is_damaged(Game *game, GError **error)
{
    g_autoptr(GError) finding = NULL;
    if (game_check_store(game, &finding))
        return fail(error, _("%s is sound, and has been left as it is"), game_store_path(game));
    if (g_error_matches(finding, NM_ERROR, NM_ERROR_DAMAGED))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&finding));
    return FALSE;
}

gboolean command_restore(Call *call, GError **error)
{
    if (!call_parse(call, NULL, 0, 0, error) || !check_is_damaged(call->game, error))
        return FALSE;
    g_autoptr(Backup) backup = backup_find_last_good(game_store_path(call->game));
    g_autofree char *folder = game_restore(call->game, backup, error);
    if (!folder)
        return FALSE;

    g_autofree char *date = backup ? date_of(backup) : NULL;
    if (call->json) {
        JsonObject *object = json_object_new();
        json_take_string(object, "damaged", g_filename_display_name(folder));
        json_object_set_string_member(object, "backup", date);
        print_json(object);
        return TRUE;
    }
    printf(_("The damaged database is in %s.\n"), folder);
    if (backup)
        printf(_("The backup of %s has taken its place.\n"), date);
    return TRUE;
}
