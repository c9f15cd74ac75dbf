#include "errors.h"

G_DEFINE_QUARK(nanamoji, nm_error)

gboolean fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(NM_ERROR, NM_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return FALSE;
}
