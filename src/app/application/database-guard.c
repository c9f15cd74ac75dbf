#include "database-guard.h"

#include "restore-window.h"
#include "upkeep.h"
#include "window.h"

#include <glib/gi18n.h>

typedef struct {
    DatabaseReady ready;
    Upkeep *upkeep; /* NULL unless the database is open and sound */
} Guard;

static Guard *guard_of(GtkApplication *application)
{
    Guard *guard = g_object_get_data(G_OBJECT(application), "database-guard");
    if (!guard) {
        guard = g_new0(Guard, 1);
        g_object_set_data_full(G_OBJECT(application), "database-guard", guard, g_free);
    }
    return guard;
}

void database_guard_close(GtkApplication *application)
{
    g_clear_pointer(&guard_of(application)->upkeep, upkeep_stop);
}

static void follow_replacement(gpointer application)
{
    database_guard_reopen(application, _("The saved game was replaced, and has been opened again"));
}

static void open_again(GtkApplication *application)
{
    database_guard_open(application, guard_of(application)->ready);
}

/* Starts the upkeep if the database is sound, and else shows the player why it is not. */
static gboolean check(GtkApplication *application)
{
    g_autoptr(GError) error = NULL;
    Guard *guard = guard_of(application);
    if (game_check_store(nm_game(), &error)) {
        if (!guard->upkeep)
            guard->upkeep = upkeep_start(nm_game(), follow_replacement, application);
        return TRUE;
    }
    database_guard_close(application);
    game_close_store(nm_game());
    GtkWindow *question = nm_restore_window_new_for_trouble(application, error);
    g_signal_connect_swapped(question, "resolved", G_CALLBACK(open_again), application);
    gtk_window_present(question);
    return FALSE;
}

void database_guard_open(GtkApplication *application, DatabaseReady ready)
{
    guard_of(application)->ready = ready;
    if (check(application))
        ready(application);
}

static NmWindow *find_game_window(GtkApplication *application)
{
    for (GList *each = gtk_application_get_windows(application); each; each = each->next)
        if (NM_IS_WINDOW(each->data))
            return each->data;
    return NULL;
}

/* The pages go while the old store is open, since that refuses what they save as they leave. */
void database_guard_reopen(GtkApplication *application, const char *news)
{
    NmWindow *window = find_game_window(application);
    if (window)
        nm_window_drop_pages(window);
    database_guard_close(application);
    game_close_store(nm_game());
    if (!window)
        return;
    if (check(application)) {
        nm_host_show_page(NM_HOST(window), "home");
        nm_host_toast(NM_HOST(window), news);
    } else {
        gtk_window_destroy(GTK_WINDOW(window));
    }
}
