#include "installation.h"

#include "lexicon.h"

#include <glib/gi18n.h>
#include <locale.h>

static char *locate(const char *when_built, const char *when_installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *root = g_canonicalize_filename("../..", program);
    g_autofree char *built = g_build_filename(root, "data", LEXICON_INDEX_FILE, NULL);
    return g_canonicalize_filename(
        g_file_test(built, G_FILE_TEST_EXISTS) ? when_built : when_installed, root);
}

char *installation_lexicon_folder(void)
{
    return locate("data", DATADIR "/" GETTEXT_PACKAGE);
}

char *installation_schema_folder(void)
{
    return locate("data", DATADIR "/glib-2.0/schemas");
}

void installation_set_up_locale(void)
{
    g_autofree char *folder = locate("po", LOCALEDIR);
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
