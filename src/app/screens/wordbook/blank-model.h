/* A list model that has only a length, for views that find their contents by position. */
#pragma once

#include <gio/gio.h>

#define NM_TYPE_BLANK_MODEL (nm_blank_model_get_type())
G_DECLARE_FINAL_TYPE(NmBlankModel, nm_blank_model, NM, BLANK_MODEL, GObject)

/* Adds or removes items at its end. */
void nm_blank_model_resize(NmBlankModel *self, guint count);
