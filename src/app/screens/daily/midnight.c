#include "midnight.h"

#include "day.h"

/* Timers stand still while the computer sleeps, so one set for midnight would be late. */
enum {
    LOOK_SECONDS = 20
};

typedef struct {
    GtkWidget *widget;
    void (*changed)(gpointer widget);
    Day day;
    guint timer;
} Watch;

static gboolean look(gpointer data)
{
    Watch *watch = data;
    const Day was = watch->day;
    watch->day = day_today();
    if (watch->day != was)
        watch->changed(watch->widget);
    return G_SOURCE_CONTINUE;
}

static void stop(Watch *watch)
{
    g_source_remove(watch->timer);
    g_free(watch);
}

void watch_midnight(GtkWidget *widget, void (*changed)(gpointer widget))
{
    Watch *watch = g_new(Watch, 1);
    *watch =
        (Watch){widget, changed, day_today(), g_timeout_add_seconds(LOOK_SECONDS, look, watch)};
    g_object_set_data_full(G_OBJECT(widget), "midnight", watch, (GDestroyNotify)stop);
}
