#include "stage-kinds.h"

#include "climb-page.h"
#include "climb.h"
#include "dungeon-page.h"
#include "dungeon.h"
#include "marubatsu-page.h"
#include "marubatsu.h"
#include "scene-page.h"
#include "scene.h"
#include "tactics-page.h"
#include "tactics.h"

#include <glib/gi18n.h>

static const StageStyle styles[] = {
    {&scene_kind, nm_scene_page_get_type, "nm-scene-symbolic", N_("Story")},
    {&dungeon_kind, nm_dungeon_page_get_type, "nm-map-symbolic", N_("Dungeon")},
    {&tactics_kind, nm_tactics_page_get_type, "nm-flag-symbolic", N_("War over towns")},
    {&climb_kind, nm_climb_page_get_type, "nm-ladder-symbolic", N_("Climb")},
    {&marubatsu_kind, nm_marubatsu_page_get_type, "nm-tea-symbolic", N_("Noughts and crosses")},
};

const StageStyle *stage_style(const Stage *stage)
{
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++)
        if (styles[i].kind == stage->kind)
            return &styles[i];
    g_error("No page shows stages of the kind %s", stage->kind->id);
}

const char *stage_icon(const Stage *stage)
{
    return stage->kind == &scene_kind && stage->most_stars ? "nm-sword-symbolic"
                                                           : stage_style(stage)->icon;
}
