/* The command "record". */
#include "command.h"
#include "output.h"
#include "replay-search.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* The replay is made from the map alone, since its pack does not load until it has the replay. */
gboolean command_record(Call *call, GError **error)
{
    if (!call_parse(call, NULL, 1, 1, error))
        return FALSE;
    g_autoptr(GFile) file = g_file_new_for_path(call->arguments[0]);
    g_autoptr(GFile) folder = g_file_resolve_relative_path(file, "..");
    g_autofree char *name = g_file_get_basename(file);
    g_autoptr(Pack) pack = pack_new(folder);
    g_auto(Pagoda) pagoda = {0};
    if (!pack_check_file(pack, name, error))
        return FALSE;
    if (!pagoda_read(&pagoda, pack, name))
        return pack_check(pack, error);

    g_autoptr(GByteArray) replay = replay_search(&pagoda, error);
    if (!replay)
        return FALSE;
    g_autofree char *text = replay_to_text(replay);
    if (!call->json) {
        fputs(text, stdout);
        return TRUE;
    }
    JsonObject *object = json_object_new();
    json_object_set_int_member(object, "steps", replay->len);
    json_object_set_string_member(object, "replay", text);
    print_json(object);
    return TRUE;
}
