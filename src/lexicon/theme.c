#include "theme.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *name;
} themes[N_THEMES] = {
    [THEME_ANIMAL] = {"animal", N_("Animals")},   [THEME_PLANT] = {"plant", N_("Plants")},
    [THEME_FOOD] = {"food", N_("Food")},          [THEME_BODY] = {"body", N_("Body")},
    [THEME_PERSON] = {"person", N_("People")},    [THEME_PLACE] = {"place", N_("Places")},
    [THEME_NATURE] = {"nature", N_("Nature")},    [THEME_VEHICLE] = {"vehicle", N_("Vehicles")},
    [THEME_TOOL] = {"tool", N_("Tools")},         [THEME_CLOTHING] = {"clothing", N_("Clothes")},
    [THEME_COLOUR] = {"colour", N_("Colours")},   [THEME_TIME] = {"time", N_("Time")},
    [THEME_SPORT] = {"sport", N_("Sport")},       [THEME_MUSIC] = {"music", N_("Music")},
    [THEME_SCIENCE] = {"science", N_("Science")}, [THEME_MYTH] = {"myth", N_("Myth")},
};

const char *theme_id(Theme theme)
{
    return themes[theme].id;
}

const char *theme_name(Theme theme)
{
    return _(themes[theme].name);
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
