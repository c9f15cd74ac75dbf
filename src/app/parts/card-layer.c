#include "card-layer.h"

enum {
    CARD_WIDTH = 600
};

struct _NmCardLayer {
    AdwBin parent;
    AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(NmCardLayer, nm_card_layer, ADW_TYPE_BIN)

static void set_card(NmCardLayer *self, GtkWidget *card)
{
    GtkWidget *layer = GTK_WIDGET(self);
    adw_clamp_set_child(self->clamp, card);
    gtk_widget_set_visible(layer, card != NULL);
    for (GtkWidget *covered = gtk_widget_get_prev_sibling(layer); covered;
         covered = gtk_widget_get_prev_sibling(covered))
        gtk_widget_set_can_focus(covered, !card);
}

void nm_card_layer_open(NmCardLayer *self, GtkWidget *card)
{
    g_return_if_fail(NM_IS_CARD_LAYER(self) && GTK_IS_WIDGET(card));
    set_card(self, card);
    if (!gtk_widget_grab_focus(card))
        gtk_widget_child_focus(card, GTK_DIR_TAB_BACKWARD);
}

void nm_card_layer_close(NmCardLayer *self)
{
    g_return_if_fail(NM_IS_CARD_LAYER(self));
    set_card(self, NULL);
}

GtkWidget *nm_card_layer_get_card(NmCardLayer *self)
{
    g_return_val_if_fail(NM_IS_CARD_LAYER(self), NULL);
    return adw_clamp_get_child(self->clamp);
}

static void nm_card_layer_class_init(NmCardLayerClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "scrim");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nm_card_layer_init(NmCardLayer *self)
{
    self->clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", CARD_WIDTH, "tightening-threshold",
                               CARD_WIDTH, "valign", GTK_ALIGN_CENTER, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->clamp));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
