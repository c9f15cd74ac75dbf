#include "chips.h"

#include "hint.h"
#include "picture.h"
#include "widgets.h"
#include "wording.h"

#include <glib/gi18n.h>

#define OWN_THEME_CLASS "theme-own"

enum {
    LONGEST_UNWRAPPED = 8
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

GtkWidget *nm_weakness_chip_new(const Weakness *weakness, gboolean tripled)
{
    g_autofree char *name = describe_weakness(weakness);
    g_autofree char *factor = g_strdup_printf(
        "%s ×%d", weakness->kind == WEAK_TO_WORD ? _("Weak") : name, WEAKNESS_FACTOR);
    const char *text = tripled ? factor : name;
    GtkWidget *label = nm_label_new(text, NULL);
    /* Only the name of a player's own theme can be of any length. */
    if (weakness->kind == WEAK_TO_OWN_THEME && g_utf8_strlen(name, -1) > LONGEST_UNWRAPPED)
        g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                     LONGEST_UNWRAPPED, NULL);
    GtkWidget *chip = chip_around(label, weakness_class(weakness));
    gtk_widget_add_css_class(chip, "weakness");
    return chip;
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
