#include "month.h"

#include "context.h"
#include "daily-summary.h"
#include "widgets.h"

#include <glib/gi18n.h>

enum {
    WEEK = 7,
    MOST_WEEKS = 6,
};

Day month_start(Day day)
{
    const GDate date = day_date(day);
    return day + 1 - g_date_get_day(&date);
}

static int column_of(Day day)
{
    /* Translators: the day that a week starts on in a calendar, "sunday" or "monday". */
    const gboolean from_monday = g_str_equal(C_("first day of the week", "sunday"), "monday");
    const GDate date = day_date(day);
    return ((int)g_date_get_weekday(&date) - from_monday) % WEEK;
}

static GtkWidget *centred_label_new(char *text, const char *classes)
{
    GtkWidget *label = nm_label_new(text, classes);
    gtk_label_set_xalign(GTK_LABEL(label), 0.5F);
    g_free(text);
    return label;
}

static GtkWidget *day_new(Day day, Day today)
{
    const DailyResult result = daily_result(nm_game(), day);
    const gboolean is_over = daily_is_over(&result);
    char *mark = is_over         ? g_strdup_printf("★%d", daily_total(&result).stars)
                 : result.played ? g_strdup_printf("%d/%d", result.played, DAILY_ROWS)
                                 : NULL;
    GtkWidget *lines = nm_box_new(GTK_ORIENTATION_VERTICAL, NULL,
                                  centred_label_new(describe_day(day, "%-d"), NULL), NULL);
    if (mark)
        gtk_box_append(GTK_BOX(lines), centred_label_new(mark, "mark"));
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);

    GtkWidget *button = nm_action_button_new(lines, "day", "daily.day", (int)day);
    g_autofree char *date = describe_whole_day(day);
    g_autofree char *state = describe_daily(&result);
    nm_set_name(button, "%s: %s", date, state);
    nm_set_class(button, "today", day == today);
    nm_set_class(button, result.on_the_day ? "kept" : "late", is_over);
    gtk_widget_set_sensitive(button, day <= today || result.begun);
    return button;
}

GtkWidget *month_new(Day start, Day today)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "days");
    for (Day day = start; day < start + WEEK; day++)
        gtk_grid_attach(grid, centred_label_new(describe_day(day, "%a"), "caption"), column_of(day),
                        0, 1, 1);
    /* Every month takes the same room, so the buttons that turn the page stay put. */
    for (int place = 0; place < MOST_WEEKS * WEEK; place++) {
        const Day day = start + place - column_of(start);
        gtk_grid_attach(grid,
                        month_start(day) == start
                            ? day_new(day, today)
                            : nm_box_new(GTK_ORIENTATION_VERTICAL, "day", NULL),
                        place % WEEK, 1 + place / WEEK, 1, 1);
    }
    return GTK_WIDGET(grid);
}

void month_choose(GtkWidget *month, Day day)
{
    for (GtkWidget *each = gtk_widget_get_first_child(month); each;
         each = gtk_widget_get_next_sibling(each))
        if (GTK_IS_BUTTON(each))
            nm_set_class(each, "chosen",
                         g_variant_get_int32(gtk_actionable_get_action_target_value(
                             GTK_ACTIONABLE(each))) == (int)day);
}
