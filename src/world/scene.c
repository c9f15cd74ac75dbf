#include "scene.h"

typedef struct {
    int cue;
    gboolean awaits_retry;
    int turns; /* of the fights won */
    int stars;
} SceneState;

G_STATIC_ASSERT(sizeof(SceneState) <= STAGE_STATE_BYTES);

static SceneState *state_of(const Visit *visit)
{
    return (SceneState *)visit->state;
}

static int count_cues(const Visit *visit)
{
    return (int)((const GArray *)visit->stage->plan)->len;
}

static const Cue *cue_at(const Visit *visit, int place)
{
    return &g_array_index((GArray *)visit->stage->plan, Cue, place);
}

/* NULL past the end. */
static const Cue *current_cue(const Visit *visit)
{
    return state_of(visit)->cue < count_cues(visit) ? cue_at(visit, state_of(visit)->cue) : NULL;
}

const Cue *scene_line(const Visit *visit)
{
    int place = MIN(state_of(visit)->cue, count_cues(visit) - 1);
    while (place > 0 && cue_at(visit, place)->kind != CUE_LINE)
        place--;
    return cue_at(visit, place);
}

GPtrArray *scene_backlog(const Visit *visit)
{
    GPtrArray *lines = g_ptr_array_new();
    for (const Cue *cue = cue_at(visit, 0); cue <= scene_line(visit); cue++)
        if (cue->kind == CUE_LINE)
            g_ptr_array_add(lines, (gpointer)cue);
    return lines;
}

gboolean scene_awaits_retry(const Visit *visit)
{
    return state_of(visit)->awaits_retry;
}

static void load(Stage *stage, const Campaign *campaign, Ini *ini)
{
    GArray *cues = script_read(stage, campaign, ini);
    stage->plan = cues;
    stage->most_stars = 0;
    for (guint i = 0; i < cues->len; i++)
        if (g_array_index(cues, Cue, i).kind == CUE_FIGHT)
            stage->most_stars = MAX_STARS;
}

static void give_rewards(Visit *visit, const StageContext *context)
{
    for (; current_cue(visit) && current_cue(visit)->kind == CUE_REWARD; state_of(visit)->cue++)
        stage_give(context, current_cue(visit)->reward);
}

static void go_on(Visit *visit, const StageContext *context)
{
    state_of(visit)->cue++;
    give_rewards(visit, context);
}

static ActionResult act(Visit *visit, const StageAction *action, const StageContext *context)
{
    if (scene_awaits_retry(visit)) {
        state_of(visit)->awaits_retry = FALSE;
        return ACTION_TAKEN;
    }
    do
        go_on(visit, context);
    while (action->verb == SCENE_SKIP && current_cue(visit) &&
           current_cue(visit)->kind == CUE_LINE);
    return ACTION_TAKEN;
}

static gboolean find_challenge(const Visit *visit, const Campaign *campaign, Difficulty difficulty,
                               Challenge *challenge)
{
    const Cue *cue = current_cue(visit);
    if (!cue || cue->kind != CUE_FIGHT || scene_awaits_retry(visit))
        return FALSE;
    *challenge = stage_challenge(visit->stage, cue->fight, campaign, difficulty);
    challenge->background = cue->background;
    return TRUE;
}

static void after_fight(Visit *visit, const Battle *battle, const Tally *tally,
                        const StageContext *context)
{
    SceneState *state = state_of(visit);
    state->awaits_retry = battle->outcome != BATTLE_WON;
    if (state->awaits_retry)
        return;
    state->turns += tally->turns;
    state->stars += tally->stars;
    go_on(visit, context);
}

static gboolean is_cleared(const Visit *visit, int *stars)
{
    const SceneState *state = state_of(visit);
    *stars = state->turns ? MAX((state->stars + state->turns / 2) / state->turns, 1) : 0;
    return !current_cue(visit);
}

static void archive_state(Archive *archive, Visit *visit)
{
    SceneState *state = state_of(visit);
    archive_section(archive, "scene");
    archive_int(archive, "cue", &state->cue, 0, count_cues(visit) - 1);
    archive_flag(archive, "awaits-retry", &state->awaits_retry);
    archive_int(archive, "turns", &state->turns, 0, G_MAXINT / 8);
    archive_int(archive, "stars", &state->stars, 0, state->turns * MAX_STARS);
}

static StageAction advise(G_GNUC_UNUSED const Visit *visit,
                          G_GNUC_UNUSED const StageContext *context)
{
    return (StageAction){SCENE_SKIP};
}

static gboolean offers(const Stage *stage, const Spirit *spirit)
{
    const GArray *cues = stage->plan;
    for (guint i = 0; i < cues->len; i++)
        if (g_array_index(cues, Cue, i).kind == CUE_REWARD &&
            reward_holds(g_array_index(cues, Cue, i).reward, spirit))
            return TRUE;
    return FALSE;
}

const StageKind scene_kind = {
    .id = "scene",
    .load = load,
    .free_plan = (GDestroyNotify)g_array_unref,
    .start = give_rewards,
    .act = act,
    .challenge = find_challenge,
    .after_fight = after_fight,
    .is_cleared = is_cleared,
    .archive = archive_state,
    .advise = advise,
    .offers = offers,
};
