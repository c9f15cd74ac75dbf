#include "compile.h"

#include "errors.h"
#include "order.h"
#include "themes.h"
#include "tiers.h"

static gboolean require(const char *path, const char *file, const char *package, const char *option,
                        GError **error)
{
    g_autofree char *full_path = g_build_filename(path, file, NULL);
    if (g_file_test(full_path, G_FILE_TEST_IS_REGULAR))
        return TRUE;
    g_set_error(error, NM_ERROR, NM_ERROR_NOT_FOUND,
                "%s is missing. Install the Debian package %s, or give its place with "
                "“meson configure -D%s=PATH”.",
                full_path, package, option);
    return FALSE;
}

static gboolean require_sources(const Sources *sources, GError **error)
{
    return require(sources->edict, NULL, "edict", "edict", error) &&
           require(sources->juman, "ContentW.dic", "juman-dic", "juman", error) &&
           require(sources->wordnet, "data.noun", "wordnet-base", "wordnet", error);
}

GPtrArray *compile_entries(const Sources *sources, GError **error)
{
    if (!require_sources(sources, error))
        return NULL;
    g_autoptr(GPtrArray) drafts = drafts_read(sources->edict, sources->data, error);
    if (!drafts)
        return NULL;
    g_autoptr(Juman) juman = juman_read(sources->juman, error);
    if (!juman)
        return NULL;

    /* Tiers, themes and merging all favour the first of several spellings. */
    order_by_familiarity(drafts, juman);
    if (!tiers_assign(drafts, sources->data, error))
        return NULL;
    if (!order_by_tier(drafts, sources->data, error))
        return NULL;
    if (!themes_assign(drafts, juman, sources->wordnet, sources->data, error))
        return NULL;
    return drafts_merge(drafts);
}
