/* Reading a pack's files, and nothing outside its folder. */
#include "pack.h"

#include "errors.h"
#include "text.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 2 * 1000 * 1000,
    MAX_PACK_BYTES = 50 * 1000 * 1000,
};

GFile *pack_follow_links(GFile *file)
{
    char *path = g_file_is_native(file) ? realpath(g_file_peek_path(file), NULL) : NULL;
    GFile *found = path ? g_file_new_for_path(path) : g_object_ref(file);
    free(path);
    return found;
}

gboolean pack_has_file(const Pack *pack, const char *path)
{
    g_autoptr(GFile) file = g_file_resolve_relative_path(pack->folder, path);
    return g_file_query_exists(file, NULL);
}

static gboolean check_size(const Pack *pack, const char *path, goffset size, GError **error)
{
    g_autofree char *most = g_format_size(size > MAX_FILE_BYTES ? MAX_FILE_BYTES : MAX_PACK_BYTES);
    if (size > MAX_FILE_BYTES)
        return fail(error, _("%s is larger than %s"), path, most);
    return pack->bytes_read + size <= MAX_PACK_BYTES ||
           fail(error, _("with %s, the pack is larger than %s"), path, most);
}

gboolean pack_check_file(const Pack *pack, const char *path, GError **error)
{
    g_autoptr(GFile) named = g_file_resolve_relative_path(pack->folder, path);
    g_autoptr(GFile) file =
        g_file_has_prefix(named, pack->folder) ? pack_follow_links(named) : NULL;
    if (!file || g_path_is_absolute(path) || !g_file_has_prefix(file, pack->folder))
        return fail(error, _("%s leads outside the pack’s folder"), path);

    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!info || g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR)
        return fail(error, _("there is no file %s"), path);
    return check_size(pack, path, g_file_info_get_size(info), error);
}

static GStrv read_lines(Pack *pack, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_file_resolve_relative_path(pack->folder, path);
    g_autoptr(GBytes) bytes =
        pack_check_file(pack, path, &error) ? g_file_load_bytes(file, NULL, NULL, &error) : NULL;
    if (!bytes) {
        faults_add(pack->faults, path, 1, "%s", error->message);
        return NULL;
    }
    pack->bytes_read += g_bytes_get_size(bytes);
    return text_lines(path, bytes, pack->faults);
}

GStrv pack_read_lines(Pack *pack, const char *path)
{
    GStrv lines = read_lines(pack, path);
    for (GStrv line = lines; line && *line; line++)
        g_checksum_update(pack->checksum, (const guchar *)*line, (gssize)strlen(*line) + 1);
    return lines;
}

Ini *pack_read_ini(Pack *pack, const char *path)
{
    return ini_new(path, pack_read_lines(pack, path), pack->languages, pack->faults);
}

GFile *pack_art(const Pack *pack, const char *name)
{
    g_autofree char *path = g_strdup_printf("art/%s.svg", name);
    return g_file_resolve_relative_path(pack->folder, path);
}

/* Pictures are drawn with no access to other files, so a reference to one would show as a hole. */
static void check_svg(Pack *pack, const char *path)
{
    g_autoptr(GRegex) reference =
        g_regex_new("(?:\\bhref\\s*=\\s*[\"']|\\burl\\(\\s*+(?:[\"']|&quot;)?+)(?!#|data:)|@import",
                    0, 0, NULL);
    g_auto(GStrv) lines = read_lines(pack, path);
    gboolean is_svg = FALSE;
    for (int i = 0; lines && lines[i]; i++) {
        is_svg |= strstr(lines[i], "<svg") != NULL;
        if (g_regex_match(reference, lines[i], 0, NULL))
            faults_add(pack->faults, path, i + 1,
                       _("a picture cannot refer to another file; embed it instead"));
    }
    if (lines && !is_svg)
        faults_add(pack->faults, path, 1, _("the file is not an SVG picture"));
}

gboolean pack_check_art(Pack *pack, const char *name, GError **error)
{
    g_autofree char *path = g_strdup_printf("art/%s.svg", name);
    if (g_hash_table_contains(pack->art, name))
        return TRUE;
    if (!pack_check_file(pack, path, error))
        return FALSE;
    g_hash_table_add(pack->art, (gpointer)g_intern_string(name));
    /* The tests do this for the built-in pack, from its folder. */
    if (g_file_is_native(pack->folder))
        check_svg(pack, path);
    return TRUE;
}

const char *pack_read_art_name(Pack *pack, Ini *ini, const char *key)
{
    g_autoptr(GError) error = NULL;
    const char *name = ini_string(ini, key);
    pack_check_art(pack, name, &error);
    ini_take_error(ini, key, &error);
    return name;
}
