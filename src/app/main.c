#include "application.h"
#include "installation.h"

#include <malloc.h>

int main(int argc, char **argv)
{
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc learns to hoard the room of every freed picture, in every thread. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_ARENA_MAX, 2);
#endif
    installation_set_up_locale();
    g_autoptr(NmApplication) application = nm_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
