/* What a screen may ask of the window that it is in. Screens reach each other only through this
 * and through the window's actions, so none of them includes another, or the window.
 *
 * Pages go by the names in window/screens.c. The host makes each when it is first needed, and owns
 * it. Going back retraces the pages that led to the current one. */
#pragma once

#include "match.h"
#include "page.h"
#include "toast.h"

#define NM_TYPE_HOST (nm_host_get_type())
G_DECLARE_INTERFACE(NmHost, nm_host, NM, HOST, GtkWindow)

struct _NmHostInterface {
    GTypeInterface parent;

    NmPage *(*push_page)(NmHost *self, const char *name);
    void (*show_page)(NmHost *self, const char *name);
    NmPage *(*get_page)(NmHost *self);
    void (*play)(NmHost *self, Match *match);
    void (*open_card)(NmHost *self, GtkWidget *card);
    void (*close_card)(NmHost *self);
    NmToast *(*get_toast)(NmHost *self);
};

/* Returns the host that a widget is in. */
NmHost *nm_host_of(gpointer widget);

void nm_host_show_page(NmHost *self, const char *name);

/* Makes a page the current one without showing it yet: to prepare it first, or to have it behind
 * the page that is shown next. */
NmPage *nm_host_push_page(NmHost *self, const char *name);

/* Returns the current page, or NULL once the window is closed. */
NmPage *nm_host_get_page(NmHost *self);

/* Shows the battle page with a match, which it takes. */
void nm_host_play(NmHost *self, Match *match);

/* Takes a card and shows it over the page, in place of any other. Escape, win.close-card and
 * turning to another page close it. */
void nm_host_open_card(NmHost *self, GtkWidget *card);
void nm_host_close_card(NmHost *self);

/* Shows a plain message. For one with a button, use the toast itself, which the host owns. */
void nm_host_toast(NmHost *self, const char *text);
NmToast *nm_host_get_toast(NmHost *self);

/* Emits "restored", on which the application opens the database again and starts the window over.
 * `news` is a sentence that says what was done. */
void nm_host_report_restore(NmHost *self, const char *news);
