/* The window: a header bar over one page at a time.
 *
 * Its actions are win.back, win.quick-battle (the saved run, or a new one), win.new-run and
 * win.wordbook. A battle offers to add a run of letters that is no word by
 * activating win.add-word with the letters as a string. */
#pragma once

#include "match.h"
#include "page.h"
#include "toast.h"

#define NM_TYPE_WINDOW (nm_window_get_type())
G_DECLARE_FINAL_TYPE(NmWindow, nm_window, NM, WINDOW, AdwApplicationWindow)

/* The window that a widget is in. */
NmWindow *nm_window_of(gpointer widget);

/* Shows the page of this type, which is made when first needed, and returns it. Going back
 * retraces the pages that led to it. */
NmPage *nm_window_show(NmWindow *self, GType page_type);

/* The same without showing it: to prepare it first, or to have it behind the page shown next. */
NmPage *nm_window_pass(NmWindow *self, GType page_type);

void nm_window_show_home(NmWindow *self);

/* Lets go of every page, with all that it has read from the database. Show one straight after, or
 * destroy the window. */
void nm_window_drop_pages(NmWindow *self);

/* The page in view; NULL once the window is closed. */
NmPage *nm_window_page(NmWindow *self);

/* A card over whichever page is shown, in place of any other. Escape, win.close-card and turning to
 * another page close it. */
void nm_window_open_card(NmWindow *self, GtkWidget *card);
void nm_window_close_card(NmWindow *self);

/* Shows the battle screen with a match, which it takes. */
void nm_window_play(NmWindow *self, Match *match);

NmToast *nm_window_toast(NmWindow *self);
void nm_window_toast_text(NmWindow *self, const char *text);
