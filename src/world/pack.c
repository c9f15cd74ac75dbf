#include "pack.h"

#include "errors.h"
#include "roster.h"

#include <glib/gi18n.h>
#include <string.h>

static GHashTable *table_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
}

Pack *pack_load(GFile *folder)
{
    Pack *pack = g_atomic_rc_box_new0(Pack);
    pack->folder = g_object_ref(folder);
    pack->checksum = g_checksum_new(G_CHECKSUM_SHA256);
    pack->moves = table_new();
    pack->yokai = table_new();
    pack->spirits = table_new();
    pack->faults = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    roster_read(pack);
    return pack;
}

Pack *pack_ref(Pack *pack)
{
    return g_atomic_rc_box_acquire(pack);
}

static void pack_clear(gpointer data)
{
    Pack *pack = data;
    g_object_unref(pack->folder);
    g_checksum_free(pack->checksum);
    g_hash_table_unref(pack->moves);
    g_hash_table_unref(pack->yokai);
    g_hash_table_unref(pack->spirits);
    g_ptr_array_unref(pack->faults);
}

void pack_unref(Pack *pack)
{
    g_atomic_rc_box_release_full(pack, pack_clear);
}

Ini *pack_read_ini(Pack *pack, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_get_child(pack->folder, name);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, &error);
    if (bytes)
        g_checksum_update(pack->checksum, g_bytes_get_data(bytes, NULL),
                          (gssize)g_bytes_get_size(bytes));
    else
        g_ptr_array_add(pack->faults, g_strdup_printf("%s:1: %s", name, error->message));
    return ini_new(name, bytes, pack->faults);
}

GFile *pack_art(const Pack *pack, const char *name)
{
    g_autofree char *path = g_strdup_printf("art/%s.svg", name);
    return g_file_resolve_relative_path(pack->folder, path);
}

const char *pack_read_art_name(const Pack *pack, Ini *ini, const char *key)
{
    const char *name = ini_string(ini, key);
    g_autoptr(GFile) file = pack_art(pack, name);
    if (ini_has(ini, key) && (strchr(name, '/') || !g_file_query_exists(file, NULL)))
        ini_fault(ini, key, _("there is no picture art/%s.svg"), name);
    return name;
}

gconstpointer pack_resolve(GHashTable *table, Ini *ini, const char *key, const char *id)
{
    gconstpointer found = g_hash_table_lookup(table, id);
    if (!found)
        ini_fault(ini, key, _("nothing of this kind is called “%s”"), id);
    return found;
}

gboolean pack_check(const Pack *pack, GError **error)
{
    if (!pack->faults->len)
        return TRUE;
    g_autofree char *lines = g_strjoinv("\n", (GStrv)pack->faults->pdata);
    return fail(error, "%s", lines);
}

char *pack_fingerprint(const Pack *pack)
{
    g_autoptr(GChecksum) copy = g_checksum_copy(pack->checksum);
    return g_strdup(g_checksum_get_string(copy));
}
