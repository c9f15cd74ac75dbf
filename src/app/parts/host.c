#include "host.h"

G_DEFINE_INTERFACE(NmHost, nm_host, GTK_TYPE_WINDOW)

static guint restored_signal;

static void nm_host_default_init(G_GNUC_UNUSED NmHostInterface *interface)
{
    restored_signal = g_signal_new("restored", NM_TYPE_HOST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

NmHost *nm_host_of(gpointer widget)
{
    g_return_val_if_fail(GTK_IS_WIDGET(widget), NULL);
    return NM_HOST(gtk_widget_get_root(widget));
}

void nm_host_show_page(NmHost *self, const char *name)
{
    g_return_if_fail(NM_IS_HOST(self) && name);
    NM_HOST_GET_IFACE(self)->show_page(self, name);
}

NmPage *nm_host_push_page(NmHost *self, const char *name)
{
    g_return_val_if_fail(NM_IS_HOST(self) && name, NULL);
    return NM_HOST_GET_IFACE(self)->push_page(self, name);
}

NmPage *nm_host_get_page(NmHost *self)
{
    g_return_val_if_fail(NM_IS_HOST(self), NULL);
    return NM_HOST_GET_IFACE(self)->get_page(self);
}

void nm_host_play(NmHost *self, Match *match)
{
    g_return_if_fail(NM_IS_HOST(self) && match);
    NM_HOST_GET_IFACE(self)->play(self, match);
}

void nm_host_open_card(NmHost *self, GtkWidget *card)
{
    g_return_if_fail(NM_IS_HOST(self) && GTK_IS_WIDGET(card));
    NM_HOST_GET_IFACE(self)->open_card(self, card);
}

void nm_host_close_card(NmHost *self)
{
    g_return_if_fail(NM_IS_HOST(self));
    NM_HOST_GET_IFACE(self)->close_card(self);
}

NmToast *nm_host_get_toast(NmHost *self)
{
    g_return_val_if_fail(NM_IS_HOST(self), NULL);
    return NM_HOST_GET_IFACE(self)->get_toast(self);
}

void nm_host_toast(NmHost *self, const char *text)
{
    g_return_if_fail(NM_IS_HOST(self));
    nm_toast_show(nm_host_get_toast(self), text, NULL, NULL);
}

void nm_host_report_restore(NmHost *self, const char *news)
{
    g_return_if_fail(NM_IS_HOST(self));
    g_signal_emit(self, restored_signal, 0, news);
}
