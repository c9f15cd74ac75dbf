#include "wordbook-page.h"

#include "entry-line.h"
#include "unlocked.h"
#include "widgets.h"

#include <glib/gi18n.h>

struct _NmWordbookPage {
    NmPage parent;
    GtkScrolledWindow *window;
};

G_DEFINE_FINAL_TYPE(NmWordbookPage, nm_wordbook_page, NM_TYPE_PAGE)

static void enter(NmPage *page)
{
    const Store *store = game_store(nm_game(), NULL);
    g_autoptr(GArray) words = store ? unlocked_list(store, NULL) : NULL;
    GtkWidget *list = nm_box_new(GTK_ORIENTATION_VERTICAL, "paper", NULL);
    for (guint i = 0; words && i < words->len; i++)
        gtk_box_append(GTK_BOX(list),
                       nm_entry_line_new(g_array_index(words, Unlocked, i).entry, FALSE));
    gtk_scrolled_window_set_child(NM_WORDBOOK_PAGE(page)->window, list);
    nm_page_set_heading(page, _("Wordbook"), NULL);
}

static void nm_wordbook_page_class_init(NmWordbookPageClass *class)
{
    NM_PAGE_CLASS(class)->enter = enter;
}

static void nm_wordbook_page_init(NmWordbookPage *self)
{
    self->window = GTK_SCROLLED_WINDOW(gtk_scrolled_window_new());
    gtk_widget_set_parent(GTK_WIDGET(self->window), GTK_WIDGET(self));
}
