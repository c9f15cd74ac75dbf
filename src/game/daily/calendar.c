#include "calendar.h"

#include <glib/gi18n.h>

enum {
    BY_THE_SUN = 0
};

static const Holiday holidays[] = {
    {"new-year", NC_("holiday", "New Year’s Day"), G_DATE_JANUARY, 1},
    {"coming-of-age", NC_("holiday", "Coming of Age Day"), G_DATE_JANUARY, 2, G_DATE_MONDAY},
    {"setsubun", NC_("holiday", "Setsubun"), G_DATE_FEBRUARY, BY_THE_SUN},
    {"valentine", NC_("holiday", "Valentine’s Day"), G_DATE_FEBRUARY, 14},
    {"doll-festival", NC_("holiday", "Doll Festival"), G_DATE_MARCH, 3},
    {"spring-equinox", NC_("holiday", "Spring Equinox"), G_DATE_MARCH, BY_THE_SUN},
    {"greenery", NC_("holiday", "Greenery Day"), G_DATE_MAY, 4},
    {"children", NC_("holiday", "Children’s Day"), G_DATE_MAY, 5},
    {"mother", NC_("holiday", "Mother’s Day"), G_DATE_MAY, 2, G_DATE_SUNDAY},
    {"father", NC_("holiday", "Father’s Day"), G_DATE_JUNE, 3, G_DATE_SUNDAY},
    {"tanabata", NC_("holiday", "Tanabata"), G_DATE_JULY, 7},
    {"sea", NC_("holiday", "Marine Day"), G_DATE_JULY, 3, G_DATE_MONDAY},
    {"mountain", NC_("holiday", "Mountain Day"), G_DATE_AUGUST, 11},
    {"obon", NC_("holiday", "Obon"), G_DATE_AUGUST, 15},
    {"elders", NC_("holiday", "Respect for the Aged Day"), G_DATE_SEPTEMBER, 3, G_DATE_MONDAY},
    {"autumn-equinox", NC_("holiday", "Autumn Equinox"), G_DATE_SEPTEMBER, BY_THE_SUN},
    {"sports", NC_("holiday", "Sports Day"), G_DATE_OCTOBER, 2, G_DATE_MONDAY},
    {"halloween", NC_("holiday", "Halloween"), G_DATE_OCTOBER, 31},
    {"culture", NC_("holiday", "Culture Day"), G_DATE_NOVEMBER, 3},
    {"labour", NC_("holiday", "Labour Thanksgiving Day"), G_DATE_NOVEMBER, 23},
    {"christmas", NC_("holiday", "Christmas"), G_DATE_DECEMBER, 25},
    {"new-years-eve", NC_("holiday", "New Year’s Eve"), G_DATE_DECEMBER, 31},
};

/* The day of the month of Setsubun or an equinox, in Japan. Each comes nearly a quarter of a day
 * later every year, until a leap day takes that back. This holds from 1981 to 2099. */
static int day_by_the_sun(GDateMonth month, int year)
{
    static const struct {
        double in_1980;
        double drift;
    } suns[] = {
        [G_DATE_FEBRUARY] = {3.046, 0.24273},
        [G_DATE_MARCH] = {20.8431, 0.242194},
        [G_DATE_SEPTEMBER] = {23.2488, 0.242194},
    };
    const int years = year - 1980;
    const int leap_days = (month == G_DATE_FEBRUARY ? years - 1 : years) / 4;
    return (int)(suns[month].in_1980 + suns[month].drift * years) - leap_days;
}

static gboolean falls_on(const Holiday *holiday, const GDate *date)
{
    const int day = g_date_get_day(date);
    if (holiday->month != g_date_get_month(date))
        return FALSE;
    if (holiday->weekday != G_DATE_BAD_WEEKDAY)
        return holiday->weekday == g_date_get_weekday(date) && holiday->day == (day + 6) / 7;
    return day == (holiday->day == BY_THE_SUN
                       ? day_by_the_sun(holiday->month, g_date_get_year(date))
                       : holiday->day);
}

const Holiday *calendar_holiday(Day day)
{
    const GDate date = day_date(day);
    for (gsize i = 0; i < G_N_ELEMENTS(holidays); i++)
        if (falls_on(&holidays[i], &date))
            return &holidays[i];
    return NULL;
}

const char *holiday_name(const Holiday *holiday)
{
    return g_dpgettext2(NULL, "holiday", holiday->name);
}
