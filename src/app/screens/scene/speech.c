#include "speech.h"

#include "context.h"
#include "widgets.h"

#include <string.h>

enum {
    MS_A_BYTE = 11, /* so a kana, which says more than a Latin letter, takes three times as long */
    LONGEST_MS = 2000,
};

struct _NmSpeech {
    GtkButton parent;
    GtkWidget *plate;
    GtkLabel *text;
    PangoAttrList *prose;
    AdwAnimation *writing; /* counts characters */
};

G_DEFINE_FINAL_TYPE(NmSpeech, nm_speech, GTK_TYPE_BUTTON)

/* The rest is there but unseen, so that no word jumps to the next line as it is written. */
static void show_up_to(double count, gpointer data)
{
    NmSpeech *self = data;
    const char *text = gtk_label_get_text(self->text);
    const char *rest = g_utf8_offset_to_pointer(text, MIN((glong)count, g_utf8_strlen(text, -1)));
    g_autoptr(PangoAttrList) attributes = pango_attr_list_copy(self->prose);
    PangoAttribute *unseen = pango_attr_foreground_alpha_new(1);
    unseen->start_index = rest - text;
    pango_attr_list_insert(attributes, unseen);
    gtk_label_set_attributes(self->text, attributes);
    nm_set_class(self, "written", !*rest);
}

void nm_speech_say(NmSpeech *self, const char *speaker, const char *text, GtkAlign side)
{
    nm_set_text_or_hide(self->plate, speaker);
    gtk_widget_set_halign(self->plate, side);
    nm_set_class(self, "narration", !speaker);
    nm_set_prose(self->text, text);
    g_clear_pointer(&self->prose, pango_attr_list_unref);
    self->prose = pango_attr_list_copy(gtk_label_get_attributes(self->text));
    g_object_set(self->writing, "value-to", (double)g_utf8_strlen(text, -1), "duration",
                 (guint)MIN(strlen(text) * MS_A_BYTE, LONGEST_MS), NULL);
    adw_animation_reset(self->writing);
    adw_animation_play(self->writing);
}

gboolean nm_speech_finish(NmSpeech *self)
{
    if (adw_animation_get_state(self->writing) != ADW_ANIMATION_PLAYING)
        return FALSE;
    adw_animation_skip(self->writing);
    return TRUE;
}

static void report_written(NmSpeech *self)
{
    g_signal_emit_by_name(self, "written");
}

static void dispose(GObject *object)
{
    NmSpeech *self = NM_SPEECH(object);
    g_clear_object(&self->writing);
    g_clear_pointer(&self->prose, pango_attr_list_unref);
    G_OBJECT_CLASS(nm_speech_parent_class)->dispose(object);
}

static void nm_speech_class_init(NmSpeechClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_css_name(widget_class, "speech");
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/speech.ui");
    gtk_widget_class_bind_template_child(widget_class, NmSpeech, plate);
    gtk_widget_class_bind_template_child(widget_class, NmSpeech, text);
    g_signal_new("written", NM_TYPE_SPEECH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nm_speech_init(NmSpeech *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->writing = adw_timed_animation_new(
        GTK_WIDGET(self), 0, 0, 0, adw_callback_animation_target_new(show_up_to, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->writing), ADW_LINEAR);
    g_signal_connect_swapped(self->writing, "done", G_CALLBACK(report_written), self);
}
