#include "database-guard.h"

#include "restore-window.h"
#include "upkeep.h"
#include "window.h"

#include <glib/gi18n.h>

typedef struct {
    StoreReady ready;
    Upkeep *upkeep; /* while the game is let through */
} Gate;

static Gate *gate_of(GtkApplication *application)
{
    Gate *gate = g_object_get_data(G_OBJECT(application), "store-gate");
    if (!gate) {
        gate = g_new0(Gate, 1);
        g_object_set_data_full(G_OBJECT(application), "store-gate", gate, g_free);
    }
    return gate;
}

void store_gate_close(GtkApplication *application)
{
    g_clear_pointer(&gate_of(application)->upkeep, upkeep_stop);
}

static void follow_replacement(gpointer application)
{
    store_gate_reopen(application, _("The saved game was replaced, and has been opened again"));
}

static void pass_again(GtkApplication *application)
{
    store_gate_pass(application, gate_of(application)->ready);
}

/* Starts the upkeep if the database is sound, and else shows the player why it is not. */
static gboolean check(GtkApplication *application)
{
    g_autoptr(GError) error = NULL;
    Gate *gate = gate_of(application);
    if (game_check_store(nm_game(), &error)) {
        if (!gate->upkeep)
            gate->upkeep = upkeep_start(nm_game(), follow_replacement, application);
        return TRUE;
    }
    store_gate_close(application);
    game_close_store(nm_game());
    GtkWindow *question = nm_restore_window_new_for_trouble(application, error);
    g_signal_connect_swapped(question, "resolved", G_CALLBACK(pass_again), application);
    gtk_window_present(question);
    return FALSE;
}

void store_gate_pass(GtkApplication *application, StoreReady ready)
{
    gate_of(application)->ready = ready;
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
void store_gate_reopen(GtkApplication *application, const char *news)
{
    NmWindow *window = find_game_window(application);
    if (window)
        nm_window_drop_pages(window);
    store_gate_close(application);
    game_close_store(nm_game());
    if (!window)
        return;
    if (check(application)) {
        nm_window_show_home(window);
        nm_window_toast_text(window, news);
    } else {
        gtk_window_destroy(GTK_WINDOW(window));
    }
}
