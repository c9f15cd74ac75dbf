#include "card.h"

#include "application.h"
#include "snug.h"
#include "widgets.h"

struct _NmCard {
    GtkBox parent;
    GtkBox *heading;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkBox *body;
    GtkBox *buttons;
    GtkWidget *focus; /* or NULL */
};

G_DEFINE_FINAL_TYPE(NmCard, nm_card, GTK_TYPE_BOX)

NmCard *nm_card_new(const char *title, const char *subtitle, GtkWidget *emblem)
{
    NmCard *self = g_object_new(NM_TYPE_CARD, NULL);
    gtk_label_set_text(self->title, title);
    nm_set_text_or_hide(self->subtitle, subtitle);
    nm_set_name(self, "%s", title);
    if (emblem)
        gtk_box_append(self->heading, emblem);
    return self;
}

void nm_card_add(NmCard *self, GtkWidget *part)
{
    gtk_box_append(self->body, part);
}

void nm_card_add_caption(NmCard *self, const char *caption)
{
    nm_card_add(self, nm_paragraph_new(caption, "section"));
}

void nm_card_add_figure(NmCard *self, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    nm_card_add(self, nm_box_new(GTK_ORIENTATION_HORIZONTAL, "figure",
                                 nm_stretched(nm_paragraph_new(name, "caption")),
                                 nm_label_new(value, "value"), NULL));
}

void nm_card_add_button(NmCard *self, const char *label, const char *action)
{
    GtkWidget *earlier = gtk_widget_get_last_child(GTK_WIDGET(self->buttons));
    if (earlier)
        gtk_widget_remove_css_class(earlier, "main");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);
    nm_add_classes(button, "raised-key main");
    gtk_box_append(self->buttons, button);
}

void nm_card_set_focus(NmCard *self, GtkWidget *part)
{
    self->focus = part;
}

static gboolean scroll_to_end(gpointer adjustment)
{
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
    return G_SOURCE_REMOVE;
}

/* The body's height is known only while it is being placed, when it cannot be moved. */
static void scroll_to_end_soon(GtkAdjustment *adjustment)
{
    g_idle_add_full(G_PRIORITY_HIGH, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

void nm_card_keep_at_end(NmCard *self)
{
    GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self->body)));
    g_signal_connect(gtk_scrollable_get_vadjustment(viewport), "changed",
                     G_CALLBACK(scroll_to_end_soon), NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    const NmCard *self = NM_CARD(widget);
    return gtk_widget_grab_focus(
        self->focus ? self->focus : gtk_widget_get_last_child(GTK_WIDGET(self->buttons)));
}

static void nm_card_class_init(NmCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/card.ui");
    gtk_widget_class_bind_template_child(widget_class, NmCard, heading);
    gtk_widget_class_bind_template_child(widget_class, NmCard, title);
    gtk_widget_class_bind_template_child(widget_class, NmCard, subtitle);
    gtk_widget_class_bind_template_child(widget_class, NmCard, body);
    gtk_widget_class_bind_template_child(widget_class, NmCard, buttons);
}

static void nm_card_init(NmCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nm_make_snug(GTK_SCROLLED_WINDOW(gtk_widget_get_next_sibling(GTK_WIDGET(self->heading))));
}
