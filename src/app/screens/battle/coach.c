#include "coach.h"

#include "context.h"
#include "picture.h"
#include "widgets.h"

struct _NmCoach {
    GtkBox parent;
    NmPicture *guide;
    GtkLabel *text;
    GtkWidget *dismiss;
    GtkWidget *skip;
};

G_DEFINE_FINAL_TYPE(NmCoach, nm_coach, GTK_TYPE_BOX)

void nm_coach_set_guide(NmCoach *self, const Pack *pack, const char *art)
{
    nm_picture_set_pack_art(self->guide, pack, art);
}

void nm_coach_say(NmCoach *self, const char *text, gboolean is_lesson)
{
    if (text && !g_str_equal(text, gtk_label_get_text(self->text)))
        nm_flash_class(self, "speaks");
    nm_set_prose(self->text, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
    gtk_widget_set_visible(self->dismiss, !is_lesson);
    gtk_widget_set_visible(self->skip, is_lesson);
}

const char *nm_coach_said(NmCoach *self)
{
    return gtk_label_get_text(self->text);
}

static void nm_coach_class_init(NmCoachClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(NM_TYPE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, NM_RESOURCES "/ui/coach.ui");
    gtk_widget_class_bind_template_child(widget_class, NmCoach, guide);
    gtk_widget_class_bind_template_child(widget_class, NmCoach, text);
    gtk_widget_class_bind_template_child(widget_class, NmCoach, dismiss);
    gtk_widget_class_bind_template_child(widget_class, NmCoach, skip);
}

static void nm_coach_init(NmCoach *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
