/* How each kind of stage is presented. */
#pragma once

#include "stage.h"

#include <adwaita.h>

typedef struct {
    const StageKind *kind;
    GType (*page_type)(void); /* derived from NmStagePage */
    const char *icon;         /* on the chapter map */
    const char *name;         /* not yet translated */
} StageStyle;

const StageStyle *stage_style(const Stage *stage);

/* Its kind's icon, except that a scene with a fight has a sword. */
const char *stage_icon(const Stage *stage);
