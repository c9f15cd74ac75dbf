#include "theme.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *name;
} themes[N_THEMES] = {
    [THEME_ANIMAL] = {"animal", NC_("theme", "Animals")},
    [THEME_PLANT] = {"plant", NC_("theme", "Plants")},
    [THEME_FOOD] = {"food", NC_("theme", "Food")},
    [THEME_BODY] = {"body", NC_("theme", "Body")},
    [THEME_PERSON] = {"person", NC_("theme", "People")},
    [THEME_PLACE] = {"place", NC_("theme", "Places")},
    [THEME_NATURE] = {"nature", NC_("theme", "Nature")},
    [THEME_VEHICLE] = {"vehicle", NC_("theme", "Vehicles")},
    [THEME_TOOL] = {"tool", NC_("theme", "Tools")},
    [THEME_CLOTHING] = {"clothing", NC_("theme", "Clothes")},
    [THEME_COLOUR] = {"colour", NC_("theme", "Colours")},
    [THEME_TIME] = {"time", NC_("theme", "Time")},
    [THEME_SPORT] = {"sport", NC_("theme", "Sport")},
    [THEME_MUSIC] = {"music", NC_("theme", "Music")},
    [THEME_SCIENCE] = {"science", NC_("theme", "Science")},
    [THEME_MYTH] = {"myth", NC_("theme", "Myth")},
    [THEME_SEA] = {"sea", NC_("theme", "Sea")},
    [THEME_WEATHER] = {"weather", NC_("theme", "Weather")},
    [THEME_HOUSE] = {"house", NC_("theme", "House")},
    [THEME_SCHOOL] = {"school", NC_("theme", "School")},
    [THEME_WORK] = {"work", NC_("theme", "Work")},
    [THEME_FEELING] = {"feeling", NC_("theme", "Feelings")},
    [THEME_HEALTH] = {"health", NC_("theme", "Health")},
    [THEME_MONEY] = {"money", NC_("theme", "Money")},
    [THEME_SEASON] = {"season", NC_("theme", "Seasons")},
    [THEME_IDIOM] = {"idiom", NC_("theme", "Idioms")},
    [THEME_SOUND] = {"sound", NC_("theme", "Sound words")},
    [THEME_NAME] = {"name", NC_("theme", "Names")},
    [THEME_SPEECH] = {"speech", NC_("theme", "Speech")},
    [THEME_PLAY] = {"play", NC_("theme", "Pastimes")},
    [THEME_ART] = {"art", NC_("theme", "Art")},
    [THEME_SOCIETY] = {"society", NC_("theme", "Society")},
};

const char *theme_id(Theme theme)
{
    return themes[theme].id;
}

const char *theme_name(Theme theme)
{
    return g_dpgettext2(NULL, "theme", themes[theme].name);
}

gboolean theme_from_id(const char *id, Theme *theme)
{
    for (Theme each = 0; each < N_THEMES; each++) {
        if (g_ascii_tolower(*id) == *themes[each].id &&
            g_ascii_strcasecmp(id, themes[each].id) == 0) {
            *theme = each;
            return TRUE;
        }
    }
    return FALSE;
}

const char *theme_name_of_id(const char *id)
{
    Theme theme = 0;
    return theme_from_id(id, &theme) ? theme_name(theme) : id;
}
