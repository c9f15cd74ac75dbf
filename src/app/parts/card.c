#include "card.h"

#include "context.h"
#include "widgets.h"

typedef struct {
    GtkBox *heading;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkBox *body;
    GtkBox *buttons;
    GtkWidget *focus; /* or NULL */
} NmCardPrivate;

static void buildable_init(GtkBuildableIface *interface);

static GtkBuildableIface *parent_buildable;

enum {
    PROP_TITLE = 1,
    PROP_SUBTITLE,
};

G_DEFINE_TYPE_WITH_CODE(NmCard, nm_card, GTK_TYPE_BOX,
                        G_ADD_PRIVATE(NmCard)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static NmCardPrivate *private_of(gpointer self)
{
    return nm_card_get_instance_private(NM_CARD(self));
}

NmCard *nm_card_new(const char *title, const char *subtitle, GtkWidget *emblem)
{
    g_return_val_if_fail(title, NULL);
    NmCard *self = g_object_new(NM_TYPE_CARD, "title", title, "subtitle", subtitle, NULL);
    if (emblem)
        gtk_box_append(private_of(self)->heading, emblem);
    return self;
}

void nm_card_add(NmCard *self, GtkWidget *part)
{
    g_return_if_fail(NM_IS_CARD(self) && GTK_IS_WIDGET(part));
    gtk_box_append(private_of(self)->body, part);
}

void nm_card_add_caption(NmCard *self, const char *caption)
{
    g_return_if_fail(NM_IS_CARD(self));
    nm_card_add(self, nm_paragraph_new(caption, "section"));
}

void nm_card_add_figure(NmCard *self, const char *name, const char *format, ...)
{
    g_return_if_fail(NM_IS_CARD(self));
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    nm_card_add(self, nm_box_new(GTK_ORIENTATION_HORIZONTAL, "figure",
                                 nm_stretched(nm_paragraph_new(name, "caption")),
                                 nm_label_new(value, "value"), NULL));
}

static void append_button(NmCard *self, GtkWidget *button)
{
    GtkBox *buttons = private_of(self)->buttons;
    GtkWidget *earlier = gtk_widget_get_last_child(GTK_WIDGET(buttons));
    if (earlier)
        gtk_widget_remove_css_class(earlier, "main");
    nm_add_classes(button, "raised-key main");
    gtk_box_append(buttons, button);
}

void nm_card_add_button(NmCard *self, const char *label, const char *action)
{
    g_return_if_fail(NM_IS_CARD(self) && label && action);
    append_button(self, g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL));
}

void nm_card_set_focus(NmCard *self, GtkWidget *part)
{
    g_return_if_fail(NM_IS_CARD(self));
    private_of(self)->focus = part;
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
    g_return_if_fail(NM_IS_CARD(self));
    GtkScrollable *viewport =
        GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(private_of(self)->body)));
    g_signal_connect(gtk_scrollable_get_vadjustment(viewport), "changed",
                     G_CALLBACK(scroll_to_end_soon), NULL);
}

static gboolean grab_focus(GtkWidget *widget)
{
    const NmCardPrivate *priv = private_of(widget);
    return gtk_widget_grab_focus(
        priv->focus ? priv->focus : gtk_widget_get_last_child(GTK_WIDGET(priv->buttons)));
}

/* Until there is a body, the children are those of the card's own template. */
static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                      const char *type)
{
    NmCard *self = NM_CARD(buildable);
    if (!private_of(self)->body || !GTK_IS_WIDGET(child))
        parent_buildable->add_child(buildable, builder, child, type);
    else if (!type)
        nm_card_add(self, GTK_WIDGET(child));
    else if (g_str_equal(type, "button"))
        append_button(self, GTK_WIDGET(child));
    else if (g_str_equal(type, "emblem"))
        gtk_box_append(private_of(self)->heading, GTK_WIDGET(child));
    else
        GTK_BUILDER_WARN_INVALID_CHILD_TYPE(buildable, type);
}

static void buildable_init(GtkBuildableIface *interface)
{
    parent_buildable = g_type_interface_peek_parent(interface);
    interface->add_child = add_child;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    const NmCardPrivate *priv = private_of(object);
    switch (id) {
    case PROP_TITLE:
        g_value_set_string(value, gtk_label_get_text(priv->title));
        break;
    case PROP_SUBTITLE:
        g_value_set_string(value, gtk_label_get_text(priv->subtitle));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    const NmCardPrivate *priv = private_of(object);
    switch (id) {
    case PROP_TITLE:
        gtk_label_set_text(priv->title, g_value_get_string(value));
        nm_set_name(object, "%s", g_value_get_string(value));
        break;
    case PROP_SUBTITLE:
        nm_set_text_or_hide(priv->subtitle, g_value_get_string(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void nm_card_class_init(NmCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_TITLE, nm_string_property("title"));
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_SUBTITLE,
                                    nm_string_property("subtitle"));
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/card.ui");
    gtk_widget_class_bind_template_child_private(widget_class, NmCard, heading);
    gtk_widget_class_bind_template_child_private(widget_class, NmCard, title);
    gtk_widget_class_bind_template_child_private(widget_class, NmCard, subtitle);
    gtk_widget_class_bind_template_child_private(widget_class, NmCard, body);
    gtk_widget_class_bind_template_child_private(widget_class, NmCard, buttons);
}

static void nm_card_init(NmCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    nm_scroller_fit_contents(
        GTK_SCROLLED_WINDOW(gtk_widget_get_next_sibling(GTK_WIDGET(private_of(self)->heading))));
}
