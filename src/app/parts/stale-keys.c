#include "stale-keys.h"

/* Only the key that was pressed last repeats. */
typedef struct {
    NmWindow *window;
    guint code;         /* 0 once it is let go */
    const NmPage *page; /* that it was pressed on */
} LastKey;

static gboolean press(LastKey *last, G_GNUC_UNUSED guint key, guint code)
{
    const NmPage *page = nm_window_page(last->window);
    if (code != last->code)
        *last = (LastKey){last->window, code, page};
    return page != last->page;
}

static void release(LastKey *last, G_GNUC_UNUSED guint key, guint code)
{
    if (code == last->code)
        last->code = 0;
}

/* Its release may go to another window. */
static void forget(LastKey *last)
{
    last->code = 0;
}

void nm_ignore_stale_keys(NmWindow *window)
{
    LastKey *last = g_memdup2(&(LastKey){window}, sizeof *last);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_object_set_data_full(G_OBJECT(window), "last-key", last, g_free);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press), last);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release), last);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(forget), last);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}
