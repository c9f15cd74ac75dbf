#include "daily-summary.h"

#include "card-parts.h"
#include "chips.h"
#include "host.h"
#include "meter.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

char *describe_day(Day day, const char *format)
{
    const GDate date = day_date(day);
    g_autoptr(GDateTime) midnight = g_date_time_new_utc(
        g_date_get_year(&date), (int)g_date_get_month(&date), g_date_get_day(&date), 0, 0, 0);
    return g_date_time_format(midnight, format);
}

char *describe_whole_day(Day day)
{
    /* Translators: a date, in the codes of strftime: "Saturday 14 March". xgettext:no-c-format */
    return describe_day(day, _("%A %-d %B"));
}

char *describe_daily(const DailyResult *result)
{
    if (daily_is_over(result))
        return g_strdup_printf(_("%d of %d stars"), daily_total(result).stars,
                               DAILY_ROWS * MAX_STARS);
    if (result->played)
        return g_strdup_printf(_("%d of %d rows played"), result->played, DAILY_ROWS);
    return g_strdup(_("Not played yet"));
}

static void add_row(GtkGrid *grid, int place, const DailyMark *mark, gboolean is_played)
{
    GtkWidget *meter =
        g_object_new(NM_TYPE_METER, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *power = nm_label_new("—", "value");
    GtkWidget *hints = nm_box_new(GTK_ORIENTATION_HORIZONTAL, "hints", NULL);
    gtk_widget_add_css_class(meter, "par");
    gtk_label_set_xalign(GTK_LABEL(power), 1);
    if (is_played) {
        nm_meter_set(NM_METER(meter), MIN(mark->power, mark->par), MAX(mark->par, 1), 0);
        nm_set_text(power, "%s / %s", number_text(mark->power).text, number_text(mark->par).text);
    }
    if (mark->hints) {
        GtkWidget *count = nm_label_new(number_text(mark->hints).text, NULL);
        nm_set_name(count, ngettext("%d hint", "%d hints", mark->hints), mark->hints);
        gtk_box_append(GTK_BOX(hints), gtk_image_new_from_icon_name("nm-hint-symbolic"));
        gtk_box_append(GTK_BOX(hints), count);
    }
    GtkWidget *parts[] = {nm_label_new(number_text(place + 1).text, "rank"),
                          nm_stars_new(mark->stars), meter, power, hints};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_grid_attach(grid, parts[i], (int)i, place + 1, 1, 1);
}

GtkWidget *daily_rows_new(const DailyResult *result)
{
    g_return_val_if_fail(result, NULL);
    GtkWidget *grid = gtk_grid_new();
    nm_add_classes(grid, "bars daily-rows");
    GtkWidget *legend = nm_label_new(_("Your power / par with everyday words"), "caption");
    gtk_label_set_xalign(GTK_LABEL(legend), 1);
    gtk_widget_set_visible(legend, result->played > 0);
    gtk_grid_attach(GTK_GRID(grid), legend, 0, 0, 4, 1);
    for (int place = 0; place < DAILY_ROWS; place++)
        add_row(GTK_GRID(grid), place, &result->marks[place], place < result->played);
    return grid;
}

GtkWidget *daily_streak_new(void)
{
    const Streak streak = daily_streak(nm_game(), day_today());
    GtkWidget *counters = nm_counters_new();
    nm_counters_add(counters, _("Streak"), streak.current, 0);
    nm_counters_add(counters, _("Best streak"), streak.best, 0);
    nm_counters_add(counters, _("Days kept"), streak.days, 0);
    return counters;
}

void daily_copy(GtkWidget *widget, const DailyResult *result)
{
    g_return_if_fail(GTK_IS_WIDGET(widget) && result);
    g_autofree char *text = daily_share_text(result);
    const char *done = _("Copied. It gives no word away.");
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    nm_host_toast(nm_host_of(widget), done);
    nm_announce(widget, done);
}

NmCard *daily_card_new(const DailyResult *result)
{
    g_return_val_if_fail(result, NULL);
    const RunConfig *config = game_run_config(nm_game());
    const gboolean is_perfect = daily_total(result).stars == DAILY_ROWS * MAX_STARS;
    g_autofree char *stars = describe_daily(result);
    NmCard *card = nm_card_new(is_perfect ? _("A perfect Daily!") : _("The Daily is done"), stars,
                               nm_portrait_new(config->pack, config->guide_art));
    GtkWidget *copy = gtk_button_new_with_label(_("Copy the result"));
    nm_add_classes(copy, "raised-key share");
    g_object_set_data_full(G_OBJECT(copy), "result", g_memdup2(result, sizeof *result), g_free);
    g_signal_connect(copy, "clicked", G_CALLBACK(daily_copy),
                     g_object_get_data(G_OBJECT(copy), "result"));
    nm_card_add(card, daily_rows_new(result));
    nm_card_add(card, daily_streak_new());
    nm_card_add(card, copy);
    return card;
}

/* Timers stand still while the computer sleeps, so one set for midnight would be late. */
enum {
    POLL_SECONDS = 20
};

typedef struct {
    GtkWidget *widget;
    void (*changed)(gpointer widget);
    Day day;
    guint timer;
} DateWatch;

static gboolean check_date(gpointer data)
{
    DateWatch *watch = data;
    const Day was = watch->day;
    watch->day = day_today();
    if (watch->day != was)
        watch->changed(watch->widget);
    return G_SOURCE_CONTINUE;
}

static void stop_watching(DateWatch *watch)
{
    g_source_remove(watch->timer);
    g_free(watch);
}

void watch_midnight(GtkWidget *widget, void (*changed)(gpointer widget))
{
    g_return_if_fail(GTK_IS_WIDGET(widget) && changed);
    DateWatch *watch = g_new(DateWatch, 1);
    *watch = (DateWatch){widget, changed, day_today(),
                         g_timeout_add_seconds(POLL_SECONDS, check_date, watch)};
    g_object_set_data_full(G_OBJECT(widget), "midnight", watch, (GDestroyNotify)stop_watching);
}
