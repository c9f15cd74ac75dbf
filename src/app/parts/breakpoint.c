#include "breakpoint.h"

#include <gobject/gvaluecollector.h>

/* Those in templates only read their <setter> elements. All setters are bound to the "narrow"
 * property of one more, so that each ends with the object that it sets. */
struct _NmBreakpoint {
    GObject parent;
    gboolean is_narrow;
};

enum {
    PROP_NARROW = 1
};

static void buildable_init(GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(NmBreakpoint, nm_breakpoint, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static NmBreakpoint *shared_breakpoint(void)
{
    static NmBreakpoint *shared;
    if (!shared)
        shared = g_object_new(NM_TYPE_BREAKPOINT, NULL);
    return shared;
}

void nm_breakpoint_apply(gboolean is_narrow)
{
    g_object_set(shared_breakpoint(), "narrow", is_narrow, NULL);
}

typedef struct {
    GValue wide;
    GValue narrow;
} Values;

static void values_free(gpointer data)
{
    Values *values = data;
    g_value_unset(&values->wide);
    g_value_unset(&values->narrow);
    g_free(values);
}

static gboolean choose_value(G_GNUC_UNUSED GBinding *binding, const GValue *is_narrow,
                             GValue *chosen, gpointer data)
{
    const Values *values = data;
    g_value_copy(g_value_get_boolean(is_narrow) ? &values->narrow : &values->wide, chosen);
    return TRUE;
}

static void add_setter(GObject *object, const GParamSpec *property, const GValue *narrow)
{
    Values *values = g_new0(Values, 1);
    g_value_init(&values->wide, property->value_type);
    g_value_init(&values->narrow, property->value_type);
    g_object_get_property(object, property->name, &values->wide);
    g_value_copy(narrow, &values->narrow);
    g_object_bind_property_full(shared_breakpoint(), "narrow", object, property->name,
                                G_BINDING_SYNC_CREATE, choose_value, NULL, values, values_free);
}

void nm_set_when_narrow(gpointer object, const char *property, ...)
{
    g_return_if_fail(G_IS_OBJECT(object));
    const GParamSpec *spec = g_object_class_find_property(G_OBJECT_GET_CLASS(object), property);
    g_return_if_fail(spec);

    g_auto(GValue) value = G_VALUE_INIT;
    g_autofree char *fault = NULL;
    va_list arguments;
    va_start(arguments, property);
    G_VALUE_COLLECT_INIT(&value, spec->value_type, arguments, 0, &fault);
    va_end(arguments);
    g_return_if_fail(!fault);
    add_setter(object, spec, &value);
}

typedef struct {
    char *object;
    char *property;
    GString *value;
} SetterElement;

static void read_attributes(G_GNUC_UNUSED GtkBuildableParseContext *context, const char *element,
                            const char **names, const char **values, gpointer data, GError **error)
{
    SetterElement *setter = data;
    g_markup_collect_attributes(element, names, values, error, G_MARKUP_COLLECT_STRDUP, "object",
                                &setter->object, G_MARKUP_COLLECT_STRDUP, "property",
                                &setter->property, G_MARKUP_COLLECT_INVALID);
}

static void read_text(G_GNUC_UNUSED GtkBuildableParseContext *context, const char *text,
                      gsize length, gpointer data, G_GNUC_UNUSED GError **error)
{
    g_string_append_len(((SetterElement *)data)->value, text, (gssize)length);
}

static gboolean start_element(G_GNUC_UNUSED GtkBuildable *self, G_GNUC_UNUSED GtkBuilder *builder,
                              G_GNUC_UNUSED GObject *child, const char *tag,
                              GtkBuildableParser *parser, gpointer *data)
{
    if (!g_str_equal(tag, "setter"))
        return FALSE;
    SetterElement *setter = g_new0(SetterElement, 1);
    setter->value = g_string_new(NULL);
    *parser = (GtkBuildableParser){.start_element = read_attributes, .text = read_text};
    *data = setter;
    return TRUE;
}

/* The builder calls this once it has made all of the template's objects. */
static void finish_element(G_GNUC_UNUSED GtkBuildable *self, GtkBuilder *builder,
                           G_GNUC_UNUSED GObject *child, G_GNUC_UNUSED const char *tag,
                           gpointer data)
{
    SetterElement *setter = data;
    GObject *object = gtk_builder_get_object(builder, setter->object);
    GParamSpec *property =
        object ? g_object_class_find_property(G_OBJECT_GET_CLASS(object), setter->property) : NULL;
    g_auto(GValue) value = G_VALUE_INIT;
    if (property &&
        gtk_builder_value_from_string(builder, property, setter->value->str, &value, NULL))
        add_setter(object, property, &value);
    else
        g_critical("A breakpoint cannot set %s of %s to “%s”", setter->property, setter->object,
                   setter->value->str);
    g_free(setter->object);
    g_free(setter->property);
    g_string_free(setter->value, TRUE);
    g_free(setter);
}

static void buildable_init(GtkBuildableIface *interface)
{
    interface->custom_tag_start = start_element;
    interface->custom_finished = finish_element;
}

static void get_property(GObject *object, G_GNUC_UNUSED guint id, GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    g_value_set_boolean(value, NM_BREAKPOINT(object)->is_narrow);
}

static void set_property(GObject *object, G_GNUC_UNUSED guint id, const GValue *value,
                         G_GNUC_UNUSED GParamSpec *spec)
{
    NM_BREAKPOINT(object)->is_narrow = g_value_get_boolean(value);
}

static void nm_breakpoint_class_init(NmBreakpointClass *class)
{
    G_OBJECT_CLASS(class)->get_property = get_property;
    G_OBJECT_CLASS(class)->set_property = set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROP_NARROW,
        g_param_spec_boolean("narrow", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void nm_breakpoint_init(G_GNUC_UNUSED NmBreakpoint *self)
{
}
