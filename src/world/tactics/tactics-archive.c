#include "tactics-archive.h"

#include "tactics-board.h"

static void archive_unit(Archive *archive, Unit *unit, const War *war, int index)
{
    archive_section(archive, "unit %d", index + 1);
    archive_spot(archive, "at", &unit->at, &war->land);
    archive_spot(archive, "from", &unit->from, &war->land);
    archive_int64(archive, "hp", &unit->hp, 0, war->units[index].kind->fighter.stats.hp);
    archive_flag(archive, "done", &unit->is_done);
}

static gboolean makes_sense(const StageState *stage_state)
{
    const WarState *state = war_state(stage_state);
    for (int i = 0; i < war_of(stage_state)->n_units; i++)
        if (state->units[i].hp && war_unit_at(stage_state, state->units[i].at) != i)
            return FALSE;
    return state->phase == WAR_MOVING || state->phase == WAR_LOST ||
           (unit_serves(stage_state, state->clash[TEAM_OURS], TEAM_OURS) &&
            unit_serves(stage_state, state->clash[TEAM_THEIRS], TEAM_THEIRS));
}

void tactics_archive(Archive *archive, StageState *stage_state)
{
    WarState *state = (WarState *)stage_state->data;
    const War *war = war_of(stage_state);
    archive_section(archive, "war");
    /* One that is won is over, and not saved. */
    state->phase = archive_value(archive, "phase", state->phase, WAR_MOVING, WAR_LOST);
    state->team = archive_value(archive, "side", state->team, TEAM_OURS, TEAM_THEIRS);
    archive_int(archive, "turn", &state->turn, 1, war->last_turn);
    archive_int(archive, "level", &state->level, 1, MAX_LEVEL);
    archive_int(archive, "our-fighter", &state->clash[TEAM_OURS], 0, war->n_units - 1);
    archive_int(archive, "their-fighter", &state->clash[TEAM_THEIRS], 0, war->n_units - 1);
    for (int i = 0; i < war->n_sites; i++) {
        g_autofree char *key = g_strdup_printf("owner-%d", i + 1);
        state->owners[i] = archive_value(archive, key, state->owners[i], TEAM_OURS, TEAM_NEITHER);
    }
    for (int i = 0; i < war->n_units; i++)
        archive_unit(archive, &state->units[i], war, i);
    archive_yokai_cast(archive, &state->cast);
    if (!makes_sense(stage_state))
        archive_invalidate(archive);
}
