#include "chips.h"

#include "picture.h"
#include "round.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

#define OWN_THEME_CLASS "theme-own"

enum {
    LONGEST_UNWRAPPED = 8,
    LONGEST_WORD_BESIDE_NAME = 5,
};

static const char *theme_class(Theme theme)
{
    g_autofree char *class = g_strconcat("theme-", theme_id(theme), NULL);
    return g_intern_string(class);
}

const char *theme_id_class(const char *id)
{
    Theme theme = 0;
    return theme_from_id(id, &theme) ? theme_class(theme) : OWN_THEME_CLASS;
}

const char *weakness_class(const Weakness *weakness)
{
    static const char *const classes[] = {[WEAK_TO_OWN_THEME] = OWN_THEME_CLASS,
                                          [WEAK_TO_LENGTH] = "by-length",
                                          [WEAK_TO_WORD] = "by-word"};
    return weakness->kind == WEAK_TO_THEME ? theme_class(weakness->theme) : classes[weakness->kind];
}

const char *entry_class(const Entry *entry)
{
    if (entry->themes)
        return theme_class(__builtin_ctz(entry->themes));
    return entry->own_themes ? OWN_THEME_CLASS : "theme-none";
}

static GtkWidget *chip_around(GtkWidget *label, const char *classes)
{
    GtkWidget *chip = nm_box_new(GTK_ORIENTATION_HORIZONTAL, "chip", label, NULL);
    nm_add_classes(chip, classes);
    gtk_widget_set_valign(chip, GTK_ALIGN_CENTER);
    return chip;
}

GtkWidget *nm_chip_new(const char *text, const char *classes)
{
    return chip_around(nm_short_label_new(text, NULL), classes);
}

GtkWidget *nm_theme_chip_new(const char *id)
{
    return nm_chip_new(theme_name_of_id(id), theme_id_class(id));
}

GtkWidget *nm_weakness_chip_new(const Weakness *weakness)
{
    g_autofree char *name = describe_weakness(weakness);
    GtkWidget *label = nm_label_new(name, NULL);
    /* Only the name of a player's own theme can be of any length. */
    if (weakness->kind == WEAK_TO_OWN_THEME && g_utf8_strlen(name, -1) > LONGEST_UNWRAPPED)
        g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                     LONGEST_UNWRAPPED, NULL);
    return chip_around(label, weakness_class(weakness));
}

GtkWidget *nm_factor_chip_new(const Weakness *weakness, const Letters *word, const char *factor)
{
    g_autofree char *name = describe_weakness(weakness);
    const gboolean is_named = weakness->kind != WEAK_TO_WORD &&
                              word->length <= LONGEST_WORD_BESIDE_NAME &&
                              (weakness->kind != WEAK_TO_OWN_THEME ||
                               g_utf8_strlen(name, -1) <= LONGEST_WORD_BESIDE_NAME);
    g_autofree char *text = is_named ? g_strjoin(" ", name, factor, NULL) : g_strdup(factor);
    return chip_around(nm_label_new(text, NULL), weakness_class(weakness));
}

GtkWidget *nm_stars_new(int earned)
{
    GtkWidget *stars = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_widget_add_css_class(stars, "stars");
    nm_set_name(stars, _("%d of 3 stars"), earned);
    for (int i = 0; i < MAX_STARS; i++)
        gtk_box_append(GTK_BOX(stars), nm_icon_new(i < earned ? "star" : "star-empty"));
    return stars;
}
