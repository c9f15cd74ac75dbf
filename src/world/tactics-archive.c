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

static gboolean makes_sense(const Visit *visit)
{
    const WarState *state = war_state(visit);
    for (int i = 0; i < war_of(visit)->n_units; i++)
        if (state->units[i].hp && war_unit_at(visit, state->units[i].at) != i)
            return FALSE;
    return state->phase == WAR_MOVING || state->phase == WAR_LOST ||
           (unit_serves(visit, state->clash[SIDE_OURS], SIDE_OURS) &&
            unit_serves(visit, state->clash[SIDE_THEIRS], SIDE_THEIRS));
}

void tactics_archive(Archive *archive, Visit *visit)
{
    WarState *state = (WarState *)visit->state;
    const War *war = war_of(visit);
    archive_section(archive, "war");
    /* One that is won is over, and not saved. */
    state->phase = archive_value(archive, "phase", state->phase, WAR_MOVING, WAR_LOST);
    state->side = archive_value(archive, "side", state->side, SIDE_OURS, SIDE_THEIRS);
    archive_int(archive, "turn", &state->turn, 1, war->last_turn);
    archive_int(archive, "level", &state->level, 1, MAX_LEVEL);
    archive_int(archive, "our-fighter", &state->clash[SIDE_OURS], 0, war->n_units - 1);
    archive_int(archive, "their-fighter", &state->clash[SIDE_THEIRS], 0, war->n_units - 1);
    for (int i = 0; i < war->n_sites; i++) {
        g_autofree char *key = g_strdup_printf("owner-%d", i + 1);
        state->owners[i] = archive_value(archive, key, state->owners[i], SIDE_OURS, SIDE_NEITHER);
    }
    for (int i = 0; i < war->n_units; i++)
        archive_unit(archive, &state->units[i], war, i);
    archive_yokai_cast(archive, &state->cast);
    if (!makes_sense(visit))
        archive_spoil(archive);
}
