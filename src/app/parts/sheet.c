#include "sheet.h"

enum {
    CARD_WIDTH = 600
};

struct _NmSheet {
    AdwBin parent;
    AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(NmSheet, nm_sheet, ADW_TYPE_BIN)

static void set_card(NmSheet *self, GtkWidget *card)
{
    GtkWidget *sheet = GTK_WIDGET(self);
    adw_clamp_set_child(self->clamp, card);
    gtk_widget_set_visible(sheet, card != NULL);
    for (GtkWidget *covered = gtk_widget_get_prev_sibling(sheet); covered;
         covered = gtk_widget_get_prev_sibling(covered))
        gtk_widget_set_can_focus(covered, !card);
}

void nm_sheet_open(NmSheet *self, GtkWidget *card)
{
    set_card(self, card);
    if (!gtk_widget_grab_focus(card))
        gtk_widget_child_focus(card, GTK_DIR_TAB_BACKWARD);
}

void nm_sheet_close(NmSheet *self)
{
    set_card(self, NULL);
}

GtkWidget *nm_sheet_card(NmSheet *self)
{
    return adw_clamp_get_child(self->clamp);
}

static void nm_sheet_class_init(NmSheetClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "scrim");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nm_sheet_init(NmSheet *self)
{
    self->clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", CARD_WIDTH, "tightening-threshold",
                               CARD_WIDTH, "valign", GTK_ALIGN_CENTER, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->clamp));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
