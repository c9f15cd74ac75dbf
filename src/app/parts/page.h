/* A screen of the window. It fills the window with its children, laid one over another. */
#pragma once

#include "application.h"

#define NM_TYPE_PAGE (nm_page_get_type())
G_DECLARE_DERIVABLE_TYPE(NmPage, nm_page, NM, PAGE, GtkWidget)

struct _NmPageClass {
    GtkWidgetClass parent_class;

    /* The page has come into view: time to catch up, and to take the focus. */
    void (*enter)(NmPage *self);

    /* The page is new, or the window has become narrow or wide. May be NULL. */
    void (*adapt)(NmPage *self, gboolean narrow);
};

/* What the header bar says while this page is shown: the "title" and "subtitle" properties. */
void nm_page_set_heading(NmPage *self, const char *title, const char *subtitle);
