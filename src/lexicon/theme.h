/* The built-in themes. A player's own themes are plain names; see entry.h. */
#pragma once

#include <glib.h>

typedef enum {
    THEME_ANIMAL,
    THEME_PLANT,
    THEME_FOOD,
    THEME_BODY,
    THEME_PERSON,
    THEME_PLACE,
    THEME_NATURE,
    THEME_VEHICLE,
    THEME_TOOL,
    THEME_CLOTHING,
    THEME_COLOUR,
    THEME_TIME,
    THEME_SPORT,
    THEME_MUSIC,
    THEME_SCIENCE,
    THEME_MYTH,
    THEME_SEA,
    THEME_WEATHER,
    THEME_HOUSE,
    THEME_SCHOOL,
    THEME_WORK,
    THEME_FEELING,
    THEME_HEALTH,
    THEME_MONEY,
    THEME_SEASON,
    THEME_IDIOM,
    THEME_SOUND,
    THEME_NAME,
    THEME_SPEECH,
    THEME_PLAY,
    THEME_ART,
    THEME_SOCIETY,
    N_THEMES,
} Theme;

typedef guint32 ThemeSet;

#define THEME_BIT(theme) ((ThemeSet)(1U << (theme)))

/* The name in files, commands and JSON: "food". The string is static. */
const char *theme_id(Theme theme);

/* The name shown to the player, translated. The string is static. */
const char *theme_name(Theme theme);

/* theme_name() for the id of a built-in theme; any other id is its own name. */
const char *theme_name_of_id(const char *id);

/* Finds a theme by its id, in any letter case. */
gboolean theme_from_id(const char *id, Theme *theme);
